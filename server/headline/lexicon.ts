// What titles and sentences usually do, as counts over the training corpus.
import type { Token } from '../language/article';
import { hashText, mix } from '../model/hash';
import { lookUp, type KeyTable } from './key-table';
import type { Syntax } from './reading/syntax';

export interface Lexicon {
  counts: KeyTable;
  titleWords: number;
}

const countOf = ({ counts }: Lexicon, key: number): number => lookUp(counts, key);

/** Stands before the first word of a title and after the last. */
export const EDGE = hashText(' ');
const [WORD, PAIR, HEAD, BARE] = [1, 2, 3, 4];

const wordKey = (word: number): number => mix(WORD, word);
const pairKey = (before: number, word: number): number => mix(mix(PAIR, before), word);

export function titleKeys(words: readonly Token[]): number[] {
  const hashes = [EDGE, ...words.map(({ hash }) => hash), EDGE];
  return hashes.slice(1).flatMap((hash, at) => [wordKey(hash), pairKey(hashes[at], hash)]);
}

export const titleCount = (lexicon: Lexicon, word: number): number => countOf(lexicon, wordKey(word));

/** How much likelier `word` is after `before` than anywhere in a title, as a logarithm: the title language model. */
export function pairAffinity(lexicon: Lexicon, before: number, word: number): number {
  const smoothing = 12;
  const alone = (titleCount(lexicon, word) + 1) / lexicon.titleWords;
  const together =
    (countOf(lexicon, pairKey(before, word)) + smoothing * alone) / (titleCount(lexicon, before) + smoothing);
  return Math.log(together / alone);
}

const headKey = ({ lemma, tag }: Token): number => mix(mix(HEAD, hashText(lemma)), tag.charCodeAt(0));

function dependentKey({ tokens, labels, children }: Syntax, dependent: number): number {
  const isLexical = /^(?:prep|compound|amod)$/.test(labels[dependent]);
  const opener =
    /^(?:acl|advcl|relcl)$/.test(labels[dependent]) && tokens[children[dependent][0]]?.tag === 'TO' ? 'to' : '';
  return isLexical ? tokens[dependent].hash : hashText(labels[dependent] + opener);
}

export function syntaxKeys(syntax: Syntax): number[] {
  return syntax.tokens.flatMap((token, at) => {
    if (!/^(?:NN|VB|JJ)/.test(token.tag) || /^(?:compound|amod|aux)/.test(syntax.labels[at])) return [];
    const dependents = syntax.children[at].filter((child) => !/^(?:punct|det|cc|comma|aux)/.test(syntax.labels[child]));
    const isBare = dependents.every((child) => child < at || syntax.labels[child] === 'conj');
    return [
      headKey(token),
      ...(isBare ? [mix(BARE, headKey(token))] : []),
      ...dependents.map((child) => mix(headKey(token), dependentKey(syntax, child))),
    ];
  });
}

const rateOf = (lexicon: Lexicon, head: Token, dependent: number): number =>
  countOf(lexicon, mix(headKey(head), dependent)) / (countOf(lexicon, headKey(head)) + 4);

/** How often the head of `dependent` has one like it: high for the "on" of "depend on". */
export const attachmentRate = (lexicon: Lexicon, syntax: Syntax, dependent: number): number =>
  rateOf(lexicon, syntax.tokens[syntax.heads[dependent]], dependentKey(syntax, dependent));

export const objectRate = (lexicon: Lexicon, verb: Token): number => rateOf(lexicon, verb, hashText('dobj'));

export const prepositionRate = (lexicon: Lexicon, head: Token, preposition: Token): number =>
  rateOf(lexicon, head, preposition.hash);

/** How often a phrase ends at this word: low for "lack", high for "ferry". */
export function bareRate(lexicon: Lexicon, head: Token): number {
  const key = headKey(head);
  return (countOf(lexicon, mix(BARE, key)) + 3) / (countOf(lexicon, key) + 4);
}
