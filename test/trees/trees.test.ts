import { describe, expect, test } from 'vitest';
import { decodeModel, encodeModel } from '../../server/model/file';
import { mix } from '../../server/model/hash';
import { logistic, predictForest } from '../../server/model/trees';
import { trainForest } from '../../server/training/trees/boosting';
import { trainClassifier } from '../../server/training/trees/classifier';

const noise = (i, seed) => (mix(mix(i, seed), 77) >>> 0) / 2 ** 32;
const points = Array.from({ length: 3000 }, (_, i) => [noise(i, 1), noise(i, 2), noise(i, 3)]);
const table = { rows: Float32Array.from(points.flat()), width: 3 };
const at = (forest, ...row) => predictForest(forest, Float32Array.from(row));

describe('boosting', () => {
  test('a stump takes the Newton step worked out by hand', () => {
    const forest = trainForest(
      { rows: Float32Array.of(1, 2, 3, 4), width: 1, loss: 'squared', targets: [0, 0, 6, 6] },
      { trees: 1, depth: 1, learningRate: 1, rowSample: 1, minLeafSize: 1, l2: 1 },
    );
    expect([at(forest, 2.4), at(forest, 2.6)]).toEqual([3 - 6 / 3, 3 + 6 / 3]);
  });

  test('learns an interaction, and predicts the scores that training reached', () => {
    let reached;
    const targets = points.map(([x, y]) => x * y);
    const forest = trainForest(
      { ...table, loss: 'squared', targets },
      { trees: 61, columnSample: 1, onTree: (_, scores) => (reached = scores) },
    );
    expect(at(forest, 0.8, 0.5, 0.1)).toBeCloseTo(0.4, 1);
    for (const row of [0, 1, 2999]) expect(predictForest(forest, table.rows, row * 3)).toBeCloseTo(reached[row], 5);
  });

  test('logistic loss gives weighted chances', () => {
    const data = { rows: new Float32Array(100), width: 1, targets: Array.from({ length: 100 }, (_, i) => i % 2) };
    const forest = trainForest(
      { ...data, loss: 'logistic', weights: data.targets.map((y) => 1 + 2 * y) },
      { rowSample: 1 },
    );
    expect(logistic(at(forest, 0))).toBeCloseTo(0.75, 3);
  });

  test('custom gradients are followed from the initial scores', () => {
    const loss = (scores, gradients, hessians) => {
      scores.forEach((score, row) => (gradients[row] = score - (points[row][0] > 0.5 ? 12 : 10)));
      hessians.fill(1);
    };
    const forest = trainForest({ ...table, loss, initialScores: points.map(() => 10) }, { trees: 80, columnSample: 1 });
    expect(at(forest, 0.9, 0.5, 0.5)).toBeCloseTo(2, 1);
    expect(at(forest, 0.1, 0.5, 0.5)).toBeCloseTo(0, 1);
  });

  test('a seed fixes the forest, which survives a model file', () => {
    const train = (seed) =>
      trainForest({ ...table, loss: 'squared', targets: points.map(([x]) => x) }, { trees: 5, seed });
    expect(decodeModel('trees', encodeModel('trees', train(1)))).toEqual(train(1));
    expect(train(2)).not.toEqual(train(1));
  });

  test('bad tables are refused by name', () => {
    const train = (rows, targets) => () =>
      trainForest({ rows: Float32Array.from(rows), width: 2, loss: 'squared', targets });
    expect(train([], [])).toThrow('whole rows');
    expect(train([1, NaN], [0])).toThrow('Feature 1 of row 0');
    expect(train([1, 2], [0, 1])).toThrow('1 rows came with 2 values');
  });
});

describe('the gain-ratio classifier', () => {
  test('finds three classes through label noise, and prunes the noise away', () => {
    const classes = points.map(([x, y], i) => (noise(i, 9) < 0.1 ? i % 3 : x < 0.5 ? 0 : y < 0.5 ? 1 : 2));
    const tree = trainClassifier({ ...table, classes });
    expect([at(tree, 0.2, 0.9, 0), at(tree, 0.8, 0.2, 0), at(tree, 0.8, 0.8, 0)]).toEqual([0, 1, 2]);
    expect(tree.values.length).toBeLessThan(16);
  });

  test('prunes a split that gains information but saves no errors', () => {
    const classes = points.map(([x], i) => +(noise(i, 9) < (x < 0.5 ? 0.02 : 0.2)));
    expect([...trainClassifier({ ...table, classes }).values]).toEqual([0]);
  });
});
