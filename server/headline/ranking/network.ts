// A small feed-forward scorer. Its first layer is a sum over features, so what candidates share is added up once.
import { lookUp, type KeyTable } from '../key-table';

/** A multiple of six, for `addRows`. */
export const HIDDEN = 48;
export const INNER = 24;

/** What the network predicts. `usable`, `unfaithful` and `belongs` are log-odds; the two marks run from 0 to 1. */
export const OUTPUTS = ['usable', 'overlap', 'grammar', 'informativeness', 'unfaithful', 'belongs'] as const;
export type Verdict = Record<(typeof OUTPUTS)[number], number>;

export interface Network<Patterns = Float32Array> {
  /** Standardise each measured feature. */
  means: Float32Array;
  scales: Float32Array;
  /** A row of `HIDDEN` weights for each measured feature. */
  featureWeights: Float32Array;
  /** The row of `patternWeights` for each pattern that training saw often enough. Row 0 is the bias. */
  patternRows: KeyTable;
  patternWeights: Patterns;
  /** What 1 in `patternWeights` stands for, once they are stored as bytes. */
  patternStep?: number;
  /** Each later layer has a row for every input and a last one for its bias. */
  innerWeights: Float32Array;
  outputWeights: Float32Array;
}

/** As it is trained, or as it is stored. */
export type AnyNetwork = Network<Float32Array | Int8Array>;

/** One part of a headline's description. `from` is the place of its first value among all measured features. */
export interface Inputs {
  from: number;
  values: ArrayLike<number>;
  patterns: ArrayLike<number>;
}

/** Tames counts with long tails. */
export const squash = (value: number): number => (value < 0 ? -Math.sqrt(-value) : Math.sqrt(value));

export const standardised = ({ means, scales }: AnyNetwork, feature: number, value: number): number =>
  Math.max(-5, Math.min(5, (squash(value) - means[feature]) * scales[feature]));

export function addScaled(
  sums: Float32Array,
  to: number,
  row: Float32Array,
  from: number,
  length: number,
  scale: number,
): void {
  for (let i = 0; i < length; i += 2) {
    sums[to + i] += scale * row[from + i];
    sums[to + i + 1] += scale * row[from + i + 1];
  }
}

export function startHidden({ patternWeights, patternStep = 1 }: AnyNetwork): Float32Array {
  return new Float32Array(HIDDEN).map((_, i) => patternWeights[i] * patternStep);
}

/** The rows that one call adds, and the factor of each. A title of some 300 words would fill them. */
const [starts, factors] = [new Int32Array(1024), new Float64Array(1024)];

/** Adds `count` of those rows to `sums`. Taking six columns at a time keeps their sums in registers. */
function addRows(sums: Float32Array, weights: Float32Array | Int8Array, count: number): void {
  for (let column = 0; column < sums.length; column += 6) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0;
    for (let i = 0; i < count; i++) {
      const at = starts[i] + column;
      const factor = factors[i];
      a += factor * weights[at];
      b += factor * weights[at + 1];
      c += factor * weights[at + 2];
      d += factor * weights[at + 3];
      e += factor * weights[at + 4];
      f += factor * weights[at + 5];
    }
    sums[column] += a;
    sums[column + 1] += b;
    sums[column + 2] += c;
    sums[column + 3] += d;
    sums[column + 4] += e;
    sums[column + 5] += f;
  }
}

export function addInputs(network: AnyNetwork, hidden: Float32Array, { from, values, patterns }: Inputs): Float32Array {
  for (let i = 0; i < values.length; i++) {
    starts[i] = (from + i) * HIDDEN;
    factors[i] = standardised(network, from + i, values[i]);
  }
  addRows(hidden, network.featureWeights, values.length);
  let count = 0;
  for (let i = 0; i < patterns.length && count < starts.length; i++) {
    starts[count] = lookUp(network.patternRows, patterns[i]) * HIDDEN;
    if (starts[count] > 0) factors[count++] = network.patternStep ?? 1;
  }
  addRows(hidden, network.patternWeights, count);
  return hidden;
}

/** Passes the rectified `inputs` through one layer. */
export function layer(inputs: Float32Array, weights: Float32Array, outputs: Float32Array): Float32Array {
  const width = outputs.length;
  for (let i = 0; i < width; i++) outputs[i] = weights[inputs.length * width + i];
  for (let i = 0; i < inputs.length; i++)
    if (inputs[i] > 0) addScaled(outputs, 0, weights, i * width, width, inputs[i]);
  return outputs;
}

const inner = new Float32Array(INNER);
const outputs = new Float32Array(OUTPUTS.length);

export function verdictOf(network: AnyNetwork, hidden: Float32Array): Verdict {
  layer(layer(hidden, network.innerWeights, inner), network.outputWeights, outputs);
  return {
    usable: outputs[0],
    overlap: outputs[1],
    grammar: outputs[2],
    informativeness: outputs[3],
    unfaithful: outputs[4],
    belongs: outputs[5],
  };
}
