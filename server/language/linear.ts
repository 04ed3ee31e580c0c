/**
 * A linear model over hashed features. Each feature owns a row of one weight a class, and rows overlap freely
 * (Weinberger et al. 2009, "Feature hashing for large scale multitask learning"). Floats are for training.
 */
export type Weights = Int8Array | Float32Array;

/** The weight that stands for a log-odds of 1. */
export const UNIT = 32;

/** A table is a power of two long, plus this much for its last rows. */
export const ROW_OVERHANG = 64;

/** Replaces each feature by the offset of its row. A feature's place in the list is part of its identity. */
export function findRows(weights: Weights, features: Int32Array, count: number): void {
  const shift = Math.clz32(weights.length - ROW_OVERHANG) + 1;
  for (let i = 0; i < count; i++) {
    features[i] = Math.imul(features[i] ^ Math.imul(i + 1, 0x7feb352d), 0x9e3779b1) >>> shift;
  }
}

/** Scores the classes of one decision at a time. Training overrides `choose` to learn from each. */
export class Classifier {
  /** Filled by the caller before `choose`. */
  readonly features = new Int32Array(64);
  protected readonly scores: Float64Array;

  constructor(
    readonly weights: Weights,
    classCount: number,
  ) {
    this.scores = new Float64Array(classCount);
  }

  /** The best class for the first `count` features, which describe token `_index`. */
  choose(count: number, _index: number, allowed?: readonly number[]): number {
    const { weights, features, scores } = this;
    findRows(weights, features, count);
    scores.fill(0);
    let i = 0;
    // Four rows at a time, which saves three in four of the stores.
    for (; i + 4 <= count; i += 4) {
      const a = features[i];
      const b = features[i + 1];
      const c = features[i + 2];
      const d = features[i + 3];
      for (let k = 0; k < scores.length; k++) {
        scores[k] += weights[a + k] + weights[b + k] + weights[c + k] + weights[d + k];
      }
    }
    for (; i < count; i++) for (let k = 0; k < scores.length; k++) scores[k] += weights[features[i] + k];

    let best = allowed?.[0] ?? 0;
    if (allowed) for (const k of allowed) best = scores[k] > scores[best] ? k : best;
    else for (let k = 1; k < scores.length; k++) if (scores[k] > scores[best]) best = k;
    return best;
  }
}
