// Minimum risk training (Smith and Eisner 2006) with the averaged perceptron: each step moves from the candidates that the
// ranking expects toward those among them that are nearer the real title. Few and small steps keep it near the start.
import { partOf, styleFeatures, type Part } from '../../style/features';
import { UNUSED, type Habits, type WordUse } from '../../style/style';
import { createLearner, type Features } from '../learners';
import { createRandom, shuffle } from '../random';
import type { Example } from './example';
import { isRecurring, rounded, withUse } from './habits';

const EPOCHS = 5;
/** Softens the ranking, so that candidates just behind the first have a say. */
const TEMPERATURE = 1.5;
/**
 * How far each part of the fit is taken. A site's words make headlines more usable, while copying its length and shapes
 * mostly makes them vaguer.
 */
const TRUST: Record<Part, number> = { words: 1.25, balance: 0.3, shapes: 0.2, length: 0.1 };
/** Counted habits are trusted a little before any fitting. Every other weight starts at zero: the shipped ranking. */
const START: Record<string, number> = { 'words.favoured': 3, 'words.added': 1 };

interface Row {
  indices: number[];
  values: number[];
  /** Its merit under the starting weights. */
  merit: number;
  reward: number;
}

/** A post is described by the other posts' counts, as a new one will be. Its own would give its title away. */
function rowsOf(example: Example, habits: Habits, indexOf: (name: string) => number): Row[] {
  const useOf = (stem: string): WordUse => {
    const others = withUse(habits.words.get(stem) ?? UNUSED, example, stem, -1);
    return isRecurring(others) ? others : UNUSED;
  };
  return example.candidates.map((traits, at) => {
    const features = styleFeatures(traits, (stem) => example.salience.get(stem), useOf, habits);
    return {
      indices: features.map(([name]) => indexOf(name)),
      values: features.map(([, value]) => value),
      merit: features.reduce((sum, [name, value]) => sum + value * (START[name] ?? 0), traits.merit),
      reward: example.rewards[at],
    };
  });
}

function chancesOf(rows: readonly Row[], weights: Float64Array): number[] {
  const merits = rows.map(({ indices, values, merit }) =>
    indices.reduce((sum, index, at) => sum + weights[index] * values[at], merit),
  );
  const most = Math.max(...merits);
  const odds = merits.map((merit) => Math.exp((merit - most) / TEMPERATURE));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / total);
}

function blend(rows: readonly Row[], shareOf: (row: Row, at: number) => number): Features {
  const [indices, values]: number[][] = [[], []];
  rows.forEach((row, at) => {
    const share = shareOf(row, at);
    indices.push(...row.indices);
    for (const value of row.values) values.push(share * value);
  });
  return { indices, values };
}

export function fitWeights(examples: readonly Example[], habits: Habits): Map<string, number> {
  const names = new Map<string, number>();
  const indexOf = (name: string): number => names.get(name) ?? names.set(name, names.size).size - 1;
  const lessons = examples.map((example) => rowsOf(example, habits, indexOf));
  const learner = createLearner('perceptron', names.size);
  const random = createRandom(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const rows of shuffle(lessons, random)) {
      const chances = chancesOf(rows, learner.weights);
      const expected = rows.reduce((sum, { reward }, at) => sum + chances[at] * reward, 0);
      learner.update(
        blend(rows, ({ reward }, at) => chances[at] * reward),
        blend(rows, (_, at) => chances[at] * expected),
      );
    }
  }
  const learned = learner.averaged();
  const weights = [...names].map(
    ([name, index]) => [name, rounded(TRUST[partOf(name)] * (learned[index] + (START[name] ?? 0)), 2)] as const,
  );
  return new Map(weights.filter(([, weight]) => weight !== 0));
}
