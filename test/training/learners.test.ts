import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createLearner, LEARNER_NAMES } from '../../server/training/learners';

const only = (index, value = 1) => ({ indices: [index], values: [value] });

test.each([
  ['perceptron', [3, -1]],
  ['mira', [0.3, -0.1]],
  ['forced-mira', [0.3, -0.1]],
])('%s takes the step of the paper after a mistake', (name, weights) => {
  const learner = createLearner(name, 2);
  learner.update({ indices: [0, 0, 0] }, only(1));
  expect([...learner.weights]).toEqual(weights.map((weight) => expect.closeTo(weight)));
});

test.each([
  ['mira', 5],
  ['forced-mira', 1],
])('when the target already leads by 5, %s leaves it leading by %d', (name, lead) => {
  const learner = createLearner(name, 2);
  learner.weights[0] = 5;
  learner.update(only(0), only(1));
  expect(learner.weights[0] - learner.weights[1]).toBeCloseTo(lead);
});

test.each(LEARNER_NAMES)('%s does not move when the vectors differ only by rounding', (name) => {
  const learner = createLearner(name, 1);
  learner.update(only(0, 0.1 + 0.2), only(0, 0.3));
  expect([...learner.weights]).toEqual([0]);
});

test('the lazy average is the mean of the weights after every update', () => {
  const features = fc.record({ indices: fc.array(fc.nat(5), { maxLength: 4 }) });
  const updates = fc.array(fc.tuple(features, features), { minLength: 1 });
  const property = fc.property(fc.constantFrom(...LEARNER_NAMES), updates, (name, pairs) => {
    const learner = createLearner(name, 6);
    let sum = new Array(6).fill(0);
    for (const [target, predicted] of pairs) {
      learner.update(target, predicted);
      sum = sum.map((total, index) => total + learner.weights[index]);
    }
    expect([...learner.averaged()]).toEqual(sum.map((total) => expect.closeTo(total / pairs.length, 4)));
  });
  fc.assert(property, { seed: 1 });
});
