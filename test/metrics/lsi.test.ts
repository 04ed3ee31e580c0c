import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { buildLsi } from '../../server/metrics/lsi';
import { truncatedSvd } from '../../server/metrics/svd';
import { createRandom } from '../../server/training/random';

const sparse = (matrix) => matrix.to2DArray().map((values) => ({ indices: [...values.keys()], values }));

describe('the truncated SVD', () => {
  test('agrees with a full one', () => {
    const random = createRandom(3);
    const decay = Array.from({ length: 40 }, (_, i) => 0.85 ** i);
    const matrix = Matrix.rand(60, 40, { random }).sub(0.5).mulRowVector(decay);
    const full = new SingularValueDecomposition(matrix);
    const { singularValues, coordinates } = truncatedSvd(sparse(matrix), 40, 5, random);
    const cosines = new Matrix(coordinates).transpose().mmul(full.rightSingularVectors);
    expect(singularValues).toHaveLength(5);
    singularValues.forEach((value, i) => {
      expect(value).toBeCloseTo(full.diagonal[i], 6);
      expect(Math.abs(cosines.get(i, i))).toBeCloseTo(1, 6);
    });
  });

  test('stops at the rank of the matrix', () => {
    const rankOne = Matrix.columnVector([1, 0, 0]).mmul(Matrix.rowVector([3, 4]));
    expect(truncatedSvd(sparse(rankOne), 2, 5, createRandom(1)).singularValues).toEqual([expect.closeTo(5)]);
  });
});

describe('LSI', () => {
  const documents = ['ferry harbour', 'harbour boat', 'boat ferry', 'bread oven', 'oven flour', 'flour bread'];
  const similarity = buildLsi(documents, createRandom(1), 2);

  test('finds texts alike that share a topic but no word', () => {
    expect(similarity('The ferries', 'A boat in the harbour')).toBeCloseTo(1);
    expect(similarity('The ferries', 'Bread and flour')).toBeCloseTo(0);
  });

  test('gives 0 where no word is known', () => {
    expect(similarity('zebra', 'ferry')).toBe(0);
    expect(buildLsi(['the'], createRandom(1))('ferry', 'ferry')).toBe(0);
  });
});
