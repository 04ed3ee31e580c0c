import { Classifier, findRows, ROW_OVERHANG, UNIT, type Weights } from '../../language/linear';

/** Gradients smaller than this are not worth the writes. */
export const NEGLIGIBLE = 0.005;

/** A table of weights that learns by AdaGrad (Duchi et al. 2011). */
export class AdaGrad implements Weights {
  private readonly weights: Float32Array;
  private readonly squares: Float32Array;
  rate = 0;

  constructor(bits: number) {
    this.weights = new Float32Array(2 ** bits + ROW_OVERHANG);
    // Starting above zero keeps a feature that is seen once from taking a full step.
    this.squares = new Float32Array(this.weights.length).fill(1);
  }

  score(rows: Int32Array, count: number, scores: Float64Array): void {
    const { weights } = this;
    findRows(weights.length, rows, count);
    for (let k = 0; k < scores.length; k++) {
      let sum = 0;
      for (let i = 0; i < count; i++) sum += weights[rows[i] + k];
      scores[k] = sum;
    }
  }

  /** Moves one class of the first `count` rows against the gradient. */
  descend(rows: Int32Array, count: number, column: number, gradient: number): void {
    if (Math.abs(gradient) < NEGLIGIBLE) return;
    const { weights, squares } = this;
    const step = this.rate * UNIT * gradient;
    for (let i = 0; i < count; i++) {
      const at = rows[i] + column;
      weights[at] -= step / Math.sqrt((squares[at] += gradient * gradient));
    }
  }

  get length(): number {
    return this.weights.length;
  }

  quantised(): Int8Array {
    return new Int8Array(this.weights.map((weight) => Math.max(-127, Math.min(127, Math.round(weight)))));
  }
}

/** Logistic regression on every decision that it is asked to make. */
export class LearningClassifier extends Classifier {
  /** The right class of each token in the current sentence. */
  answers: readonly number[] = [];

  constructor(
    private readonly table: AdaGrad,
    classCount: number,
    /** Goes on from the right class rather than from its own choice. */
    private readonly followsAnswers = false,
  ) {
    super(table, classCount);
  }

  override choose(count: number, index: number, allowed?: readonly number[]): number {
    const best = super.choose(count, index, allowed);
    const { scores } = this;
    const answer = this.answers[index];
    if (answer < 0 || (allowed && !allowed.includes(answer))) return best;
    const top = scores[best];
    let sum = 0;
    for (let k = 0; k < scores.length; k++) {
      const logOdds = (scores[k] - top) / UNIT;
      sum += scores[k] = logOdds < -9 || (allowed && !allowed.includes(k)) ? 0 : Math.exp(logOdds);
    }
    for (let k = 0; k < scores.length; k++) {
      this.table.descend(this.features, count, k, scores[k] / sum - (k === answer ? 1 : 0));
    }
    return this.followsAnswers ? answer : best;
  }
}
