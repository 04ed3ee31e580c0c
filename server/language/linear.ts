// Linear models over hashed features. Each feature owns a row of one weight a class, and rows overlap freely
// (Weinberger et al. 2009, "Feature hashing for large scale multitask learning").

/** The weight that stands for a log-odds of 1. */
export const UNIT = 32;

/** A table is a power of two long, plus this much for its last rows. */
export const ROW_OVERHANG = 64;

export interface Weights {
  /** Sets each class's score from the first `count` features, and leaves their rows' offsets in their place. */
  score(features: Int32Array, count: number, scores: Float64Array): void;
}

/** Replaces each feature by the offset of its row. A feature's place in the list is part of its identity. */
export function findRows(tableLength: number, features: Int32Array, count: number): void {
  const shift = Math.clz32(tableLength - ROW_OVERHANG) + 1;
  for (let i = 0; i < count; i++) {
    features[i] = Math.imul(features[i] ^ Math.imul(i + 1, 0x7feb352d), 0x9e3779b1) >>> shift;
  }
}

/** The weights of a model file, one byte each. */
export class QuantisedWeights implements Weights {
  private readonly view: DataView;
  private readonly length: number;

  constructor(table: Int8Array) {
    this.view = new DataView(table.buffer, table.byteOffset, table.length);
    this.length = table.length;
  }

  score(rows: Int32Array, count: number, scores: Float64Array): void {
    const { view } = this;
    findRows(this.length, rows, count);
    // Four classes at a time: adding 128 makes each byte positive, and then two sums fit side by side in one integer.
    const added = 128 * count;
    const last = (scores.length - 1) & ~3;
    for (let pass = 0; pass <= last; pass += 4) {
      // Both ends of the rows come first, so that the waits for memory overlap.
      const k = pass === 0 ? last : pass - 4;
      let even = 0;
      let odd = 0;
      for (let i = 0; i < count; i++) {
        const four = view.getInt32(rows[i] + k, true) ^ 0x80808080;
        even = (even + (four & 0x00ff00ff)) | 0;
        odd = (odd + ((four >>> 8) & 0x00ff00ff)) | 0;
      }
      scores[k] = (even & 0xffff) - added;
      if (k + 1 < scores.length) scores[k + 1] = (odd & 0xffff) - added;
      if (k + 2 < scores.length) scores[k + 2] = (even >>> 16) - added;
      if (k + 3 < scores.length) scores[k + 3] = (odd >>> 16) - added;
    }
  }
}

/** Makes one decision at a time. Training overrides `choose` to learn from each. */
export class Classifier {
  /** Filled by the caller before `choose`. */
  readonly features = new Int32Array(64);
  protected readonly scores: Float64Array;

  constructor(
    private readonly weights: Weights,
    classCount: number,
  ) {
    this.scores = new Float64Array(classCount);
  }

  /** The best class for the first `count` features, which describe token `_index`. */
  choose(count: number, _index: number, allowed?: readonly number[]): number {
    const { scores } = this;
    this.weights.score(this.features, count, scores);
    let best = allowed?.[0] ?? 0;
    if (allowed) for (const k of allowed) best = scores[k] > scores[best] ? k : best;
    else for (let k = 1; k < scores.length; k++) if (scores[k] > scores[best]) best = k;
    return best;
  }
}
