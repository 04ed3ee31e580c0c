// The parser is surer of short, plain sentences, so a sentence is parsed in its parts.
import type { Analyser, Token } from '../../language/article';
import { memoise } from '../../language/memoise';
import { isFinite } from '../../language/words';
import { setOf } from '../../markdown/text';
import { castsDoubt, FACTIVE, isQualifier, opensCondition } from '../frames/meaning';
import { isDash, withoutAsides } from './asides';
import { withPlainSubjects } from './subjects';
import { isName } from './syntax';

export interface Segment {
  tokens: readonly Token[];
  /** Another part of the sentence may attribute or deny it, as in "Myth: ...". */
  isDoubted: boolean;
  /** Another part of the sentence names who says so. */
  isReported: boolean;
}

const MIN_MARKED_TOKENS = 4;
const MIN_CLAUSE_TOKENS = 4;
/** A phrase that opens with one of these sets the scene, and leaves the claim after it as it is. */
const SETTING = setOf('in on at during after following with while although because since according');
const OPENS_SUBJECT = /^(?:DT|NN|JJ|CD|PRP|EX)/;
const ATTRIBUTING = setOf('said says reported reports indicated stated announced confirmed');

const weakens = (token: Token): boolean => castsDoubt(token) || isQualifier(token);
const isClause = (tokens: readonly Token[]): boolean =>
  tokens.length >= MIN_CLAUSE_TOKENS && OPENS_SUBJECT.test(tokens[0].tag) && tokens.some(isFinite);

function atPauses(segment: Segment): Segment[] {
  const { tokens } = segment;
  const parts: Token[][] = [[]];
  tokens.forEach((token, at) => {
    const ends = (/^[:;]$/.test(token.text) && tokens[at + 1]?.spaceBefore !== false) || isDash(tokens, at);
    // A caption or a byline with no full stop runs into the sentence after it.
    const restarts =
      at > 0 && /^(?:The|An?)$/.test(token.text) && isName(tokens[at - 1]) && !isName(tokens[at + 1] ?? token);
    if (ends) parts.push([]);
    else if (restarts) parts.push([token]);
    else parts[parts.length - 1].push(token);
  });
  return parts.map((part) => ({
    ...segment,
    tokens: part,
    isDoubted: parts.some((other) => other !== part && other.some(castsDoubt)),
  }));
}

/** "After a long meeting, the council voted". */
function afterSetting(segment: Segment): Segment[] {
  const { tokens } = segment;
  if (!SETTING.has(tokens[0]?.lower) || opensCondition(tokens, 0)) return [segment];
  // Not the comma of "in Holm, Skerry and Ansel, ..." or "on May 4, 1990, ...".
  const comma = tokens.findIndex(({ text }, at) => {
    const rest = text === ',' ? tokens.slice(at + 1) : [];
    return isClause(rest) && !rest.slice(0, 3).some(({ text, tag }, nth) => (text === ',' && nth < 2) || tag === 'CC');
  });
  const setting = tokens.slice(0, comma);
  const isReported = setting[0]?.lower === 'according';
  if (comma < 0 || setting.slice(Number(isReported)).some(weakens)) return [segment];
  return [
    { ...segment, tokens: tokens.slice(comma + 1), isReported },
    { ...segment, tokens: setting, isDoubted: true },
  ];
}

/** "The pier is closed, officials said" and "..., according to officials". */
function beforeAttribution(segment: Segment): Segment[] {
  const { tokens } = segment;
  const comma = tokens.findLastIndex(({ text }) => text === ',');
  const [claim, speaker] = [tokens.slice(0, comma), tokens.slice(comma + 1, -1)];
  const attributes =
    speaker[0]?.lower === 'according' ||
    (ATTRIBUTING.has(speaker.at(-1)?.lower ?? '') &&
      OPENS_SUBJECT.test(speaker[0].tag) &&
      !speaker.slice(0, -1).some(isFinite));
  if (comma < 0 || !attributes || !isClause(claim) || speaker.slice(1, -1).some(weakens)) return [segment];
  const isReported = segment.isReported || !FACTIVE.has(speaker[speaker.length - 1].lemma);
  return [{ ...segment, tokens: [...claim, tokens[tokens.length - 1]], isReported }];
}

/** "Officials said that the pier is closed" also gives "the pier is closed". */
function withClaim(segment: Segment): Segment[] {
  const { tokens } = segment;
  const finite = tokens.findIndex(isFinite);
  const verb = tokens[finite]?.lemma === 'have' ? finite + 1 : finite;
  if (verb < 1 || !ATTRIBUTING.has(tokens[verb]?.lower) || tokens.slice(0, verb).some(weakens)) return [segment];
  const hasThat = tokens[verb + 1]?.lower === 'that';
  const claim = tokens.slice(verb + (hasThat ? 2 : 1));
  const subject = claim.slice(0, claim.findIndex(isFinite));
  const isPlain = hasThat || !subject.some(({ tag, lower }) => /^(?:W|CC)/.test(tag) || lower === 'that');
  if (!isClause(claim) || !isPlain || claim[0].tag === 'PRP') return [segment];
  const { lemma } = tokens[verb];
  return [segment, { ...segment, tokens: claim, isReported: segment.isReported || !FACTIVE.has(lemma) }];
}

/** A link or an emphasised phrase is a unit, whatever the parser makes of the words around it. */
function markedPhrases(tokens: readonly Token[]): Token[][] {
  const phrases: Token[][] = [];
  const isMarked = (token: Token | undefined): boolean => token !== undefined && (token.inLink || token.emphasised);
  for (let from = 0, to = 1; from < tokens.length; from = to++) {
    if (!isMarked(tokens[from])) continue;
    while (isMarked(tokens[to])) to++;
    if (to - from >= MIN_MARKED_TOKENS && to - from < tokens.length - 1) phrases.push(tokens.slice(from, to));
  }
  return tokens.some(castsDoubt) ? [] : phrases;
}

function split(tokens: readonly Token[], analyser: Analyser): Segment[] {
  const parts = atPauses({ tokens: withoutAsides(tokens), isDoubted: false, isReported: false })
    .flatMap(afterSetting)
    .flatMap(beforeAttribution)
    .flatMap(withClaim)
    .filter((part) => part.tokens.length > 1)
    .flatMap((part) => withPlainSubjects(part.tokens, analyser).map((plain) => ({ ...part, tokens: plain })));
  // A link's words may be the title of somebody else's page.
  return [...parts, ...markedPhrases(tokens).map((phrase) => ({ tokens: phrase, isDoubted: true, isReported: false }))];
}

/** The same arrays for the same sentence, so that the analyser's cache of trees still serves after an edit elsewhere. */
const splitter = memoise((analyser: Analyser) => memoise((tokens: readonly Token[]) => split(tokens, analyser)));

export const segmentsOf = (tokens: readonly Token[], analyser: Analyser): Segment[] => splitter(analyser)(tokens);
