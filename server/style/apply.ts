import type { Ranked } from '../headline/ranking/rank';
import type { Reading } from '../headline/reading/reading';
import { logistic } from '../model/trees';
import { styleFeatures, traitsOf, type Traits } from './features';
import { UNUSED, type HouseStyle } from './style';

/** How much less likely to be usable than the plain first headline its replacement may be. */
const MAX_RISK = 0.1;
/** Past these marks, a replacement must be no worse than the first. */
const [SOUND_GRAMMAR, SOUND_UNFAITHFUL] = [0.8, -2];

function isAsSound({ verdict }: Traits, { verdict: first }: Traits): boolean {
  return (
    logistic(verdict.usable) >= logistic(first.usable) - MAX_RISK &&
    verdict.grammar >= Math.min(first.grammar, SOUND_GRAMMAR) &&
    verdict.unfaithful <= Math.max(first.unfaithful, SOUND_UNFAITHFUL)
  );
}

export function correctionsOf(
  candidates: readonly Traits[],
  salienceOf: (stem: string) => number | undefined,
  style: Omit<HouseStyle, 'tags'>,
): number[] {
  return candidates.map((traits) =>
    styleFeatures(traits, salienceOf, (stem) => style.words.get(stem) ?? UNUSED, style).reduce(
      (sum, [name, value]) => sum + value * (style.weights.get(name) ?? 0),
      0,
    ),
  );
}

/**
 * The merits of candidates, given best first, after their corrections. One that may be broken or untrue gains nothing on
 * the first. The winner keeps its own merit, so that a style never makes a score promise more.
 */
export function styledMerits(candidates: readonly Traits[], corrections: readonly number[]): number[] {
  const merits = candidates.map(
    (traits, at) =>
      traits.merit + (isAsSound(traits, candidates[0]) ? corrections[at] : Math.min(corrections[at], corrections[0])),
  );
  const winner = merits.reduce((best, merit, at) => (merit > merits[best] ? at : best), 0);
  return merits.map((merit) => merit - merits[winner] + candidates[winner].merit);
}

/** Best first, as `ranked` is. */
export function restyle(ranked: readonly Ranked[], { words }: Reading, style: HouseStyle): Ranked[] {
  const candidates = ranked.map(traitsOf);
  const corrections = correctionsOf(candidates, (stem) => words.get(stem)?.salience, style);
  return styledMerits(candidates, corrections)
    .map((merit, at) => ({ ...ranked[at], merit }))
    .sort((a, b) => b.merit - a.merit);
}
