// Words that no headline needs, and that lead the parser astray.
import type { Token } from '../../language/article';
import { isFinite, isWord, spaced } from '../../language/words';
import { setOf } from '../../markdown/text';
import { isQualifier } from '../frames/meaning';
import { DAYS, isName, isNoun } from './syntax';

const DASH = /^(?:—|--+)$/;
const PLACING = /^(?:in|at|near)$/;
const SPACED_DASH = /^[-–|]$/;
/** A longer aside is a remark of its own, and does not qualify the words around it. */
export const MAX_QUALIFYING_ASIDE = 5;
const PERIODS = setOf('week month year weekend morning afternoon evening night');
const NEAR = setOf('last this next');
const BEFORE_TIME = setOf('on early late earlier later very this past');

export const isDash = (tokens: readonly Token[], at: number): boolean =>
  DASH.test(tokens[at].text) ||
  (SPACED_DASH.test(tokens[at].text) && tokens[at].spaceBefore && tokens[at + 1]?.spaceBefore);

function withoutBrackets(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const isBracket = /^[([]$/.test(tokens[at].text) && tokens[at].spaceBefore;
    const closes = (token: Token, place: number): boolean =>
      place > at && (isBracket ? /^[)\]]$/.test(token.text) : isDash(tokens, place));
    const end = isBracket || isDash(tokens, at) ? tokens.findIndex(closes) : -1;
    const qualifies = end - at <= MAX_QUALIFYING_ASIDE && tokens.slice(at, end).some(isQualifier);
    if (end < 0 || qualifies) kept.push(tokens[at]);
    else {
      const next = tokens[end + 1];
      if (next && isWord(next) && next.tag !== 'POS') kept.push(spaced(next));
      at = next && isWord(next) && next.tag !== 'POS' ? end + 1 : end;
    }
  }
  return kept;
}

/** "in Hueytown, Alabama" becomes "in Hueytown": the parser takes the region for a phrase of its own. */
function withoutRegions(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const opener = kept.findLastIndex((token) => !isName(token));
    const followsPlace =
      tokens[at].text === ',' && opener > 0 && opener < kept.length - 1 && PLACING.test(kept[opener].lower);
    let end = at + 1;
    while (followsPlace && end < tokens.length && isName(tokens[end])) end++;
    const next = tokens[end]?.text === ',' ? end + 1 : end;
    const isListed = tokens[next]?.tag === 'CC' || tokens[end]?.tag === 'POS';
    const endsFronted = kept[0]?.tag === 'IN' && !kept.some(({ text }) => text === ',');
    if (end > at + 1 && !isListed && !endsFronted) at = end - 1;
    else kept.push(tokens[at]);
  }
  return kept;
}

/** The end of "yesterday evening" or "last week", if that starts here. */
function endOfTime(tokens: readonly Token[], at: number): number | undefined {
  const [{ lower }, next] = [tokens[at], tokens[at + 1]];
  // "said on May 4, 1990 that".
  if (tokens[at - 1]?.lower === 'on' && isName(tokens[at]) && next?.tag === 'CD') {
    const end = tokens[at + 2]?.text === ',' && tokens[at + 3]?.tag === 'CD' ? at + 4 : at + 2;
    return tokens[end]?.lower === 'that' && tokens[at - 2]?.tag.startsWith('VB') ? end : undefined;
  }
  if (NEAR.has(lower)) return PERIODS.has(next?.lower) ? at + 2 : undefined;
  // "Black Friday" is a name.
  const isNamed = isName(tokens[at]) && at > 0 && isName(tokens[at - 1]);
  if (!DAYS.has(lower) || isNamed) return undefined;
  const end = at + (PERIODS.has(next?.lower) ? 2 : 1);
  // "Tuesday, May 4".
  return tokens[end]?.text === ',' && isName(tokens[end + 1] ?? next) && tokens[end + 2]?.tag === 'CD' ? end + 3 : end;
}

function withoutTimes(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const end = endOfTime(tokens, at);
    const from = end === undefined ? 0 : kept.findLastIndex(({ lower }) => !BEFORE_TIME.has(lower)) + 1;
    const [before, after] = [kept[from - 1] as Token | undefined, tokens[end ?? at] as Token | undefined];
    const isSubject = isFinite(after) && !(before && isNoun(before));
    const isArgument = /^(?:IN|TO|DT|JJ|CC|PRP\$)/.test(before?.tag ?? '') || before?.lemma === 'be';
    if (end === undefined || isSubject || isArgument || /^(?:POS|CC)$/.test(after?.tag ?? '')) kept.push(tokens[at]);
    else {
      kept.length = from;
      at = after?.text === ',' && (!before || before.text === ',') ? end : end - 1;
    }
  }
  return kept;
}

export const withoutAsides = (tokens: readonly Token[]): Token[] =>
  withoutRegions(withoutTimes(withoutBrackets(tokens)));
