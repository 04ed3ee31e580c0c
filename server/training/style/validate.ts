// Cross-validation: every post is held back once, and scored under a style learned from the other folds.
import { correctionsOf, styledMerits } from '../../style/apply';
import { partOf, PARTS, type Part } from '../../style/features';
import type { Example } from './example';
import { countHabits, mean } from './habits';
import { fitWeights } from './weights';

export const FOLDS = 5;

/** A held-back post, with each part's correction to each of its candidates. */
export interface Trial {
  example: Example;
  corrections: Map<Part, number[]>;
}

export const onlyParts = (weights: ReadonlyMap<string, number>, parts: readonly Part[]): Map<string, number> =>
  new Map([...weights].filter(([name]) => parts.includes(partOf(name))));

export function* crossValidate(examples: readonly Example[]): Generator<Trial[]> {
  for (let fold = 0; fold < FOLDS; fold++) {
    const taught = examples.filter((_, at) => at % FOLDS !== fold);
    const habits = countHabits(taught);
    const weights = fitWeights(taught, habits);
    const styles = PARTS.map((part) => ({ part, ...habits, weights: onlyParts(weights, [part]) }));
    yield examples
      .filter((_, at) => at % FOLDS === fold)
      .map((example) => {
        const salienceOf = (stem: string): number | undefined => example.salience.get(stem);
        const byPart = styles.map(
          (style) => [style.part, correctionsOf(example.candidates, salienceOf, style)] as const,
        );
        return { example, corrections: new Map(byPart) };
      });
  }
}

/** The ROUGE-1 F of each post's first headline, with these parts in force. */
export function scoresWith(trials: readonly Trial[], parts: readonly Part[]): number[] {
  return trials.map(({ example: { candidates, rewards }, corrections }) => {
    const sums = candidates.map((_, at) => parts.reduce((sum, part) => sum + corrections.get(part)![at], 0));
    const merits = styledMerits(candidates, sums);
    return rewards[merits.indexOf(Math.max(...merits))];
  });
}

/** The mean of the paired differences, and its standard error. */
export function gainOf(after: readonly number[], before: readonly number[]): { gain: number; error: number } {
  const differences = after.map((score, at) => score - before[at]);
  const gain = mean(differences);
  return { gain, error: Math.sqrt(mean(differences.map((each) => (each - gain) ** 2)) / (differences.length - 1)) };
}

/** Drops the most harmful part while its harm is more than noise, or while the rest are worse than no style at all. */
export function harmlessParts(trials: readonly Trial[], parts: readonly Part[] = PARTS): readonly Part[] {
  if (parts.length === 0) return parts;
  const scores = scoresWith(trials, parts);
  const [best] = parts
    .map((part) => parts.filter((other) => other !== part))
    .map((rest) => ({ rest, ...gainOf(scoresWith(trials, rest), scores) }))
    .sort((a, b) => b.gain - a.gain);
  const isWorseThanNone = mean(scores) < mean(scoresWith(trials, []));
  return isWorseThanNone || best.gain > best.error ? harmlessParts(trials, best.rest) : parts;
}
