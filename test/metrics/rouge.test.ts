import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ROUGE_VARIANTS, rouge, rouge1F, rougeSummary, rougeWords } from '../../server/metrics/rouge';

const expectScore = (score, recall, precision) => {
  expect(score.recall).toBeCloseTo(recall, 10);
  expect(score.precision).toBeCloseTo(precision, 10);
  expect(score.f).toBeCloseTo((2 * recall * precision) / (recall + precision), 10);
};

describe('words', () => {
  test('are lower-cased, split at symbols, and stemmed when longer than three letters', () => {
    expect(rougeWords("Ferries' late-night sailing was OK")).toEqual(['ferri', 'late', 'night', 'sail', 'was', 'ok']);
    expect(rougeWords('Ferries sailing', { stem: false })).toEqual(['ferries', 'sailing']);
  });

  test('lose stop words on request', () => {
    expect(rougeWords('This is the ferry', { isStopWord: (word) => word !== 'ferry' })).toEqual(['ferri']);
  });

  test('stop at a limit counted in bytes', () => {
    expect(rougeWords('a — bcdef', { byteLimit: 8 })).toEqual(['a', 'bc']);
  });
});

describe('scores', () => {
  test('count a repeated n-gram only as often as the reference has it', () => {
    expectScore(rouge('1', 'a a a b', 'a b c'), 2 / 3, 2 / 4);
    expectScore(rouge('2', 'a b a b', 'a b c'), 1 / 2, 1 / 3);
    expectScore(rouge('3', 'a b c d e', 'b c d e f g'), 2 / 4, 2 / 3);
    expectScore(rouge('4', 'a b c d e', 'b c d e f g'), 1 / 3, 1 / 2);
  });

  test('pool several references', () => {
    expectScore(rouge('1', 'a b', ['a b c', 'a x y z']), 3 / 7, 3 / 4);
  });

  test('L follows word order', () => {
    expectScore(rouge('L', 'c d a b e', 'a b c d e f'), 3 / 6, 3 / 5);
  });

  test('W prefers one run to scattered words', () => {
    const weighted = 2 ** 1.2 + 1;
    expectScore(rouge('W', 'a b x d', 'a b c d'), weighted ** (1 / 1.2) / 4 ** 1.2, weighted ** (1 / 1.2) / 4);
    expect(rouge('W', 'a b c x y', 'a b c d e').f).toBeGreaterThan(rouge('W', 'a x c y e', 'a b c d e').f);
  });

  test('SU counts pairs in order, and every word but the last', () => {
    // Reference: a, b, ab, ac, bc. Candidate: a, ac.
    expectScore(rouge('SU', 'a c', 'a b c'), 2 / 5, 1);
  });

  test('the editor gets five F scores at once', () => {
    const [candidate, reference] = ['Night ferry approved', 'Council approves night ferries'];
    expect(rouge1F(candidate, reference)).toBeCloseTo(6 / 7);
    expect(rougeSummary(candidate, reference)).toEqual(
      Object.fromEntries(['1', '2', 'L', 'SU', 'WSU'].map((name) => [name, rouge(name, candidate, reference).f])),
    );
  });

  test('lie between 0 and 1, even for empty text', () => {
    const text = fc.array(fc.constantFrom('a', 'b', 'c', '!'), { maxLength: 9 }).map((words) => words.join(' '));
    const inRange = (variant, candidate, references) =>
      Object.values(rouge(variant, candidate, references)).every((value) => value >= 0 && value <= 1);
    fc.assert(fc.property(fc.constantFrom(...ROUGE_VARIANTS), text, fc.array(text), inRange), {
      seed: 1,
      numRuns: 500,
    });
  });
});

describe('WSU, worked from the formula', () => {
  // "a b c" weighs 3 for its words, 1 each for ab and bc, and 1/2 for ac: 5.5 in all.
  test('a shared pair weighs 2 over the sum of its two distances', () => {
    expectScore(rouge('WSU', 'a c', 'a b c'), (2 + 2 / (2 + 1)) / 5.5, (2 + 2 / 3) / 3);
  });

  test('a gap in the candidate costs every pair across it', () => {
    const shared = 3 + 2 / (1 + 2) + 2 / (1 + 1) + 2 / (2 + 3);
    expectScore(rouge('WSU', 'a x b c', 'a b c'), shared / 5.5, shared / (4 + 3 + 2 / 2 + 1 / 3));
  });

  test('reversed words share no pair', () => {
    expectScore(rouge('WSU', 'c b a', 'a b c'), 3 / 5.5, 3 / 5.5);
  });

  test('a repeated pair is matched at its shortest distance', () => {
    expectScore(rouge('WSU', 'a a b', 'a b'), 1, 3 / 5.5);
  });

  test('a text matches itself fully', () => {
    expectScore(rouge('WSU', 'a b a c b', 'a b a c b'), 1, 1);
  });
});
