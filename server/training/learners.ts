// The on-line learners of Colmenares et al. (2015), section 6. They differ only in the size of their step.

/** A sparse vector. An index may repeat, and its values then add up. Without `values`, each is 1. */
export interface Features {
  indices: ArrayLike<number>;
  values?: ArrayLike<number>;
}

/** The paper's τ, from the margin that is still missing and the squared length of the update. */
const STEP_SIZES = {
  perceptron: () => 1,
  mira: (shortfall, squaredLength) => Math.max(0, shortfall / squaredLength),
  'forced-mira': (shortfall, squaredLength) => shortfall / squaredLength,
} satisfies Record<string, (shortfall: number, squaredLength: number) => number>;

export type LearnerName = keyof typeof STEP_SIZES;
export const LEARNER_NAMES = Object.keys(STEP_SIZES) as LearnerName[];

export interface Learner {
  /** The current weights, changed in place: predict with these while training. */
  readonly weights: Float64Array;
  /** Call once for every example, right or wrong, so that each counts in the average. */
  update(target: Features, predicted: Features, margin?: number): void;
  /** The mean of the weights after each update so far: the model to keep. */
  averaged(): Float32Array;
}

/** Sums of logarithms in a different order leave this much, and dividing by it would wreck the weights. */
const ROUNDING_ERROR = 1e-12;

export function createLearner(name: LearnerName, dimension: number): Learner {
  const weights = new Float64Array(dimension);
  // Each change times the number of updates before it. The average follows from this without a pass per update.
  const missed = new Float64Array(dimension);
  let updates = 0;

  return {
    weights,
    update(target, predicted, margin = 1) {
      const difference = new Map<number, number>();
      addTo(difference, target, 1);
      addTo(difference, predicted, -1);
      let lead = 0;
      let squaredLength = 0;
      for (const [index, value] of difference) {
        lead += weights[index] * value;
        squaredLength += value * value;
      }
      if (squaredLength > ROUNDING_ERROR) {
        const stepSize = STEP_SIZES[name](margin - lead, squaredLength);
        for (const [index, value] of difference) {
          weights[index] += stepSize * value;
          missed[index] += stepSize * value * updates;
        }
      }
      updates++;
    },
    averaged: () => Float32Array.from(weights, (weight, index) => weight - missed[index] / Math.max(updates, 1)),
  };
}

function addTo(sum: Map<number, number>, { indices, values }: Features, sign: number): void {
  for (let i = 0; i < indices.length; i++) sum.set(indices[i], (sum.get(indices[i]) ?? 0) + sign * (values?.[i] ?? 1));
}
