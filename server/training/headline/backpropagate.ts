// One lesson is one step: Adam (Kingma and Ba 2015) for the dense layers, and Adagrad for the pattern rows.
import { lookUp } from '../../headline/key-table';
import { FEATURE_COUNT } from '../../headline/ranking/inputs';
import { addScaled, HIDDEN, INNER, layer, OUTPUTS, standardised, type Network } from '../../headline/ranking/network';
import { logistic } from '../../model/trees';
import type { Random } from '../random';
import type { Lesson } from './lessons';

const OVERLAP = OUTPUTS.indexOf('overlap');
const USABLE = OUTPUTS.indexOf('usable');
const IS_LOG_ODDS = OUTPUTS.map((output) => output === 'usable' || output === 'unfaithful' || output === 'belongs');
const LOSS_WEIGHTS = OUTPUTS.map(
  (output) => ({ usable: 1, overlap: 8, grammar: 4, informativeness: 5, unfaithful: 0.5, belongs: 1 })[output],
);
const [DENSE_RATE, PATTERN_RATE, WEIGHT_DECAY, PATTERN_DROPOUT] = [0.001, 0.007, 0.1, 0.2];
/** Keeps a rare pattern's first steps small. */
const INITIAL_ENERGY = 1;

interface Pass {
  inputs: Float32Array;
  rows: number[];
  hidden: Float32Array;
  inner: Float32Array;
  outputs: Float32Array;
}

function forward(network: Network, lesson: Lesson, example: number, random: Random): Pass {
  const inputs = lesson.values.slice(example * FEATURE_COUNT, (example + 1) * FEATURE_COUNT);
  const hidden = network.patternWeights.slice(0, HIDDEN);
  for (let feature = 0; feature < FEATURE_COUNT; feature++) {
    inputs[feature] = Number.isNaN(inputs[feature]) ? 0 : standardised(network, feature, inputs[feature]);
    if (inputs[feature] !== 0) addScaled(hidden, 0, network.featureWeights, feature * HIDDEN, HIDDEN, inputs[feature]);
  }
  const rows = [0];
  const last = lesson.patternEnds[example] - 1;
  for (let at = lesson.patternEnds[example - 1] ?? 0; at <= last; at++) {
    const row = lookUp(network.patternRows, lesson.patterns[at]);
    if (row === 0 || random() < PATTERN_DROPOUT) continue;
    rows.push(row);
    addScaled(hidden, 0, network.patternWeights, row * HIDDEN, HIDDEN, 1 / (1 - PATTERN_DROPOUT));
  }
  const inner = layer(hidden, network.innerWeights, new Float32Array(INNER));
  return {
    inputs,
    rows,
    hidden,
    inner,
    outputs: layer(inner, network.outputWeights, new Float32Array(OUTPUTS.length)),
  };
}

/** Adds a layer's gradient to `gradient`, and overwrites `inputs` with their own errors. */
function backThrough(
  inputs: Float32Array,
  weights: Float32Array,
  errors: Float32Array,
  gradient: Float32Array,
): Float32Array {
  const width = errors.length;
  addScaled(gradient, inputs.length * width, errors, 0, width, 1);
  for (let i = 0; i < inputs.length; i++) {
    let error = 0;
    if (inputs[i] > 0) {
      addScaled(gradient, i * width, errors, 0, width, inputs[i]);
      for (let j = 0; j < width; j++) error += weights[i * width + j] * errors[j];
    }
    inputs[i] = error;
  }
  return inputs;
}

function errorsOf(passes: readonly Pass[], { targets }: Lesson): Float32Array[] {
  const errors = passes.map(({ outputs }, example) =>
    outputs.map((output, at) => (IS_LOG_ODDS[at] ? logistic(output) : output) - targets[example * OUTPUTS.length + at]),
  );
  // Only the order within an article matters for overlap, since some titles are out of every candidate's reach.
  const known = errors.filter((error) => !Number.isNaN(error[OVERLAP]));
  const offset = known.reduce((sum, error) => sum + error[OVERLAP], 0) / known.length;
  for (const error of known) error[OVERLAP] -= 0.95 * offset;
  // A title that nobody judged is weak evidence of what is usable.
  if (known.length > 0) for (const error of errors) if (Number.isNaN(error[OVERLAP])) error[USABLE] *= 0.5;
  return errors.map((error) => error.map((value, at) => (Number.isNaN(value) ? 0 : value * LOSS_WEIGHTS[at])));
}

/** `pace` falls from 1 to 0 over the training. */
export function createTeacher(network: Network, random: Random): (lesson: Lesson, pace: number) => void {
  const dense = [network.featureWeights, network.innerWeights, network.outputWeights].map((weights) => ({
    weights,
    gradient: new Float32Array(weights.length),
    momentum: new Float32Array(weights.length),
    energy: new Float32Array(weights.length).fill(1),
  }));
  const rowEnergy = new Float32Array(network.patternWeights.length / HIDDEN).fill(INITIAL_ENERGY);
  return (lesson, pace) => {
    const passes = Array.from(lesson.patternEnds, (_, example) => forward(network, lesson, example, random));
    errorsOf(passes, lesson).forEach((outputErrors, example) => {
      const { inputs, rows, hidden, inner } = passes[example];
      const innerErrors = backThrough(inner, network.outputWeights, outputErrors, dense[2].gradient);
      const errors = backThrough(hidden, network.innerWeights, innerErrors, dense[1].gradient);
      for (let feature = 0; feature < FEATURE_COUNT; feature++) {
        if (inputs[feature] !== 0) addScaled(dense[0].gradient, feature * HIDDEN, errors, 0, HIDDEN, inputs[feature]);
      }
      let energy = 0;
      for (let i = 0; i < HIDDEN; i++) energy += (errors[i] * errors[i]) / HIDDEN;
      for (const row of rows) {
        rowEnergy[row] += energy;
        addScaled(network.patternWeights, row * HIDDEN, errors, 0, HIDDEN, -PATTERN_RATE / Math.sqrt(rowEnergy[row]));
      }
    });
    for (const { weights, gradient, momentum, energy } of dense) {
      for (let i = 0; i < weights.length; i++) {
        momentum[i] += 0.1 * (gradient[i] - momentum[i]);
        energy[i] += 0.002 * (gradient[i] * gradient[i] + 1e-8 - energy[i]);
        weights[i] -= DENSE_RATE * pace * (momentum[i] / Math.sqrt(energy[i]) + WEIGHT_DECAY * weights[i]);
      }
      gradient.fill(0);
    }
  };
}
