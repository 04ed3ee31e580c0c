import type { Part } from '../../style/features';
import type { HouseStyle } from '../../style/style';
import type { Example } from './example';
import { countHabits, mean, usualCasing, usualTags } from './habits';
import { gainOf, harmlessParts, onlyParts, scoresWith, type Trial } from './validate';
import { fitWeights } from './weights';

export interface Learned {
  style: HouseStyle;
  kept: readonly Part[];
  /** Mean ROUGE-1 F of the first headline on held-back posts: without a style, what the style adds, and its error. */
  heldBack: { plain: number; gain: number; error: number };
}

/** `trials` are those of `crossValidate` on the same examples. */
export function learnStyle(examples: readonly Example[], trials: readonly Trial[]): Learned {
  const kept = harmlessParts(trials);
  const habits = countHabits(examples);
  const weights = onlyParts(fitWeights(examples, habits), kept);
  const plain = scoresWith(trials, []);
  return {
    style: { ...habits, weights, casing: usualCasing(examples), tags: usualTags(examples) },
    kept,
    heldBack: { plain: mean(plain), ...gainOf(scoresWith(trials, kept), plain) },
  };
}
