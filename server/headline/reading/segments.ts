// The parser is surer of short, plain sentences. So asides are lifted out, and a sentence is parsed in its parts.
import type { Token } from '../../language/article';
import { isWord, spaced } from '../../language/words';
import { castsDoubt, isQualifier, REPORTING } from '../frames/meaning';
import { DAYS, isName, isNoun } from './syntax';

export interface Segment {
  tokens: readonly Token[];
  /** Another part of the sentence may attribute or deny it, as in "Myth: ...". */
  isDoubted: boolean;
}

const DASH = /^(?:—|--+)$/;
const PLACING = /^(?:in|at|near)$/;
const SPACED_DASH = /^[-–|]$/;
/** A longer aside is a remark of its own, and does not qualify the words around it. */
const MAX_QUALIFYING_ASIDE = 5;

const isDash = (tokens: readonly Token[], at: number): boolean =>
  DASH.test(tokens[at].text) ||
  (SPACED_DASH.test(tokens[at].text) && tokens[at].spaceBefore && tokens[at + 1]?.spaceBefore);

function withoutAsides(tokens: readonly Token[]): Token[] {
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

const isFinite = (token: Token | undefined): boolean => token !== undefined && /^(?:VB[DPZ]|MD)$/.test(token.tag);

/** "Ann Lee, a harbour pilot who ..." gives "harbour pilot Ann Lee"; "Ann Lee, mayor of Holm" gives "mayor of Holm". */
function otherNames(name: readonly Token[], description: readonly Token[]): Token[][] {
  const hasArticle = description[0].tag === 'DT';
  const end = description.findIndex((token, at) => at > 0 && !/^(?:NN|JJ)/.test(token.tag));
  const role = description.slice(1, end < 0 ? undefined : end);
  const isOffice = description[end]?.lower === 'of';
  const others: Token[][] = [];
  if (hasArticle && !isOffice && role.length > 0 && isNoun(role[role.length - 1]))
    others.push([...role, spaced(name[0]), ...name.slice(1)]);
  const isPlain =
    /^(?:DT|NN|JJ)/.test(description[0].tag) && !description.some((token) => token.text === ',' || isFinite(token));
  if ((hasArticle || isOffice) && isPlain) others.push([...description]);
  return others;
}

/** "Ann Lee, the harbour master, resigned" gives "Ann Lee resigned" under each of her names, and the description. */
function liftDescription(tokens: readonly Token[]): (readonly Token[])[] {
  const commas = [...tokens.keys()].filter((at) => tokens[at].text === ',');
  const opening = commas.findIndex((_, nth) => {
    const opener = tokens[nth === 0 ? 0 : commas[nth - 1] + 1];
    return /^(?:DT|NN|JJ|CD)/.test(opener.tag) && !DAYS.has(opener.lower);
  });
  const [from, to] = [
    commas[opening],
    commas.find((at, nth) => nth > opening && at > commas[opening] + 1 && isFinite(tokens[at + 1])),
  ];
  if (opening < 0 || to === undefined || !isNoun(tokens[from - 1]) || tokens.slice(0, from).some(isFinite))
    return [tokens];
  const [description, predicate] = [tokens.slice(from + 1, to), tokens.slice(to + 1)];
  const isList = description.some((token, at) => token.tag === 'CC' && description[at - 1]?.text === ',');
  if (
    isList ||
    REPORTING.has(predicate[0].lemma) ||
    (description.slice(0, MAX_QUALIFYING_ASIDE).some(isQualifier) && description[0].tag !== 'DT')
  )
    return [tokens];
  const subjectFrom = opening === 0 ? 0 : commas[opening - 1] + 1;
  const [fronted, subject] = [tokens.slice(0, subjectFrom), tokens.slice(subjectFrom, from)];
  const subjects = [subject, ...(subject.every(isName) ? otherNames(subject, description) : [])];
  return [...subjects.map((each) => [...fronted, ...each, ...predicate]), [...subject, tokens[from], ...description]];
}

function split(tokens: readonly Token[]): Segment[] {
  const parts: Token[][] = [[]];
  tokens.forEach((token, at) => {
    const ends = (/^[:;]$/.test(token.text) && tokens[at + 1]?.spaceBefore !== false) || isDash(tokens, at);
    if (ends) parts.push([]);
    else parts[parts.length - 1].push(token);
  });
  return parts.flatMap((part) => {
    const isDoubted = parts.some((other) => other !== part && other.some(castsDoubt));
    return part.length > 1 ? liftDescription(part).map((tokens) => ({ tokens, isDoubted })) : [];
  });
}

/** The same arrays for the same sentence, so that the analyser's cache of trees still serves after an edit elsewhere. */
const known = new WeakMap<readonly Token[], Segment[]>();

export function segmentsOf(tokens: readonly Token[]): Segment[] {
  const segments = known.get(tokens) ?? split(withoutRegions(withoutAsides(tokens)));
  known.set(tokens, segments);
  return segments;
}
