import { describe, expect, test } from 'vitest';
import { chainTerms } from '../../server/gist/chains';
import { collectTerms } from '../../server/gist/terms';
import { isRelationalAdjective } from '../../server/gist/wordnet';
import { runToEnd } from '../../server/steps';
import { articleOf, model } from './helpers';

/** The chain of the first noun, in a text that says "We saw the ..." of each. */
function chainOf(...phrases: string[]) {
  const article = articleOf(phrases.map((phrase) => `We saw ${phrase} there.`).join(' '));
  const chain = runToEnd(chainTerms(article, runToEnd(collectTerms(article)), model.wordNet, 0.4))[1];
  return { words: chain.members.map(({ key }) => key), score: +chain.score.toFixed(3) };
}

describe('lexical chains score (reps + reps) * strength', () => {
  test.each([
    ['repetition', ['a ferry', 'two ferries'], ['ferry'], (2 + 2) * 1],
    ['synonymy', ['a child', 'a kid'], ['child', 'kid'], 2 * 0.9],
    ['generalisation', ['an oak', 'a tree'], ['oak', 'tree'], 2 * 0.7],
    ['specialisation', ['a tree', 'an oak'], ['tree', 'oak'], 2 * 0.7],
    ['part and whole, with a compound', ['an air bag', 'a car'], ['air_bag', 'car'], 2 * 0.7],
    ['a longer path', ['an oak', 'an elm'], ['oak', 'elm'], 2 * 0.4],
    ['no relation', ['an oak', 'a theorem'], ['oak'], 0],
    ['repetition and synonymy', ['a child', 'a kid', 'a child'], ['child', 'kid'], 4 + 3 * 0.9],
    ['an exact name', ['George Bush', 'George Bush'], ['george_bush'], 4],
    ['a partial name', ['George Bush', 'President Bush'], ['george_bush', 'president_bush'], 2 * 0.8],
    ['a fuzzy name', ['Korea', 'the Koreans'], ['korea', 'koreans'], 2 * 0.7],
    ['names apart from nouns', ['George Bush', 'a bush', 'a shrub'], ['george_bush'], 0],
  ])('%s', (_, phrases, words, score) => {
    expect(chainOf(...phrases)).toEqual({ words, score: +score.toFixed(3) });
  });
});

test('"magnetic" maps to a noun, and "large" does not', () => {
  expect(['magnetic', 'large'].map((word) => isRelationalAdjective(model.wordNet, word))).toEqual([true, false]);
});
