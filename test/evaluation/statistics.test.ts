import { describe, expect, test } from 'vitest';
import { intraclassCorrelation, median, pairedTTest, spearman } from '../../server/training/evaluation/statistics';

test('the median of an even count lies between the middle two', () => {
  expect(median([5, 1, 10])).toBe(5);
  expect(median([4, 10, 1, 5])).toBe(4.5);
});

describe('the paired t-test', () => {
  test("gives the known result for Student's sleep data", () => {
    const first = [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0, 2];
    const second = [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4];
    const { difference, t, p } = pairedTTest(first, second);
    expect(difference).toBeCloseTo(-1.58, 10);
    expect(t).toBeCloseTo(-4.0621, 4);
    expect(p).toBeCloseTo(0.002833, 6);
  });

  test.each([
    [2, 12.706],
    [3, 4.303],
    [11, 2.228],
    [1001, 1.9623],
  ])('puts %i pairs with t = %f at 5%', (count, critical) => {
    const spread = Array.from({ length: count }, (_, i) => i - (count - 1) / 2);
    const standardError = Math.sqrt((count + 1) / 12);
    const shifted = spread.map((value) => value + critical * standardError);
    expect(pairedTTest(shifted, Array(count).fill(0)).p).toBeCloseTo(0.05, 4);
  });

  test('handles equal systems, a constant gap and a single pair', () => {
    expect(pairedTTest([1, 2], [1, 2]).p).toBe(1);
    expect(pairedTTest([2, 3, 4], [1, 2, 3]).p).toBe(0);
    expect(pairedTTest([1], [2]).p).toBeNaN();
  });
});

test("Spearman's rho goes by rank, and ties share theirs", () => {
  expect(spearman([1, 2, 3], [100, 10, 9])).toBeCloseTo(-1);
  // Ranks 1, 2.5, 2.5, 4 against 1, 2, 3, 4.
  expect(spearman([1, 5, 5, 9], [1, 2, 3, 4])).toBeCloseTo(4.5 / Math.sqrt(4.5 * 5));
});

test('ICC(2,1) is 0.29 for the example of Shrout and Fleiss, and needs two judges', () => {
  const ratings = ['9 2 5 8', '6 1 3 2', '8 4 6 8', '7 1 2 6', '10 5 6 9', '6 2 4 7'];
  expect(intraclassCorrelation(ratings.map((row) => row.split(' ').map(Number)))).toBeCloseTo(0.29, 2);
  expect(intraclassCorrelation([[1], [2]])).toBeNaN();
});
