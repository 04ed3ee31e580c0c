import { keyTableOf } from '../../headline/key-table';
import { FEATURE_COUNT } from '../../headline/ranking/inputs';
import { HIDDEN, INNER, OUTPUTS, squash, type Network } from '../../headline/ranking/network';
import type { Cache } from '../cache';
import { withProgress } from '../progress';
import { shuffle, type Random } from '../random';
import { createTeacher } from './backpropagate';
import type { Lesson } from './lessons';
import { createTally } from './tally';

const MIN_PATTERN_ARTICLES = 8;
const MAX_PATTERNS = 30_000;
/** How often each model-labelled article is seen for each pass over the titles. */
const JUDGED_PASSES = 2;

async function untrainedNetwork(lessons: AsyncIterable<Lesson>, random: Random): Promise<Network> {
  const [counts, sums, squares] = [0, 1, 2].map(() => new Float64Array(FEATURE_COUNT));
  const tally = createTally();
  for await (const { source, values, patterns } of lessons) {
    tally.add(new Set(patterns), source);
    for (let at = 0; at < values.length; at++) {
      if (Number.isNaN(values[at])) continue;
      const [feature, value] = [at % FEATURE_COUNT, squash(values[at])];
      counts[feature]++;
      sums[feature] += value;
      squares[feature] += value * value;
    }
  }
  const means = Float32Array.from(sums, (sum, feature) => sum / Math.max(1, counts[feature]));
  const scales = Float32Array.from(
    squares,
    (sum, feature) => 1 / Math.sqrt(Math.max(1e-4, sum / Math.max(1, counts[feature]) - means[feature] ** 2)),
  );
  const patterns = tally.common(MIN_PATTERN_ARTICLES).slice(0, MAX_PATTERNS);
  const noise = (inputs: number, outputs: number, size: number): Float32Array =>
    Float32Array.from({ length: inputs * outputs }, () => ((2 * random() - 1) * size) / Math.sqrt(inputs));
  return {
    means,
    scales,
    featureWeights: noise(FEATURE_COUNT, HIDDEN, 1.5),
    patternRows: keyTableOf(patterns.map(([pattern], at) => [pattern, at + 1])),
    patternWeights: new Float32Array((patterns.length + 1) * HIDDEN),
    innerWeights: noise(HIDDEN + 1, INNER, 2),
    outputWeights: noise(INNER + 1, OUTPUTS.length, 0.5),
  };
}

/** Learns from real titles and from labels at once, so that the many titles shape what the few labels have to work with. */
export async function trainNetwork(
  titled: Cache<Lesson>,
  judged: readonly Lesson[],
  mark: (lesson: Lesson) => Lesson,
  epochs: number,
  random: Random,
): Promise<Network> {
  const network = await untrainedNetwork(titled.read(), random);
  const teach = createTeacher(network, random);
  let step = 0;
  for (let epoch = 1; epoch <= epochs; epoch++) {
    const queue = Array.from({ length: JUDGED_PASSES }, () => shuffle([...judged], random)).flat();
    let [seen, taught] = [0, 0];
    for await (const lesson of withProgress(`Ranker, pass ${epoch}`, titled.read(random), titled.size)) {
      const pace = 1 - step++ / (epochs * titled.size);
      teach(mark(lesson), pace);
      for (seen++; taught < (queue.length * seen) / titled.size; taught++) teach(queue[taught], pace);
    }
  }
  return network;
}
