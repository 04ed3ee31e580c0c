import type { Ranked } from '../headline/ranking/rank';
import { selectVaried } from '../headline/ranking/select';
import type { Reading } from '../headline/reading/reading';
import { logistic } from '../model/trees';
import { styleFeatures, traitsOf, type Traits } from './features';
import { UNUSED, type HouseStyle } from './style';

/** A style leans to short titles like the site's, which say less. So it may only choose among good rivals. */
const [MAX_RISK, MAX_INFORMATIVENESS_LOSS] = [0.15, 0.1];
/** Past these marks, a replacement must be no worse than the first. */
const [SOUND_GRAMMAR, SOUND_UNFAITHFUL] = [0.8, -2];

function isAsSound({ merit, verdict }: Traits, first: Traits): boolean {
  return (
    logistic(merit) >= logistic(first.merit) - MAX_RISK &&
    verdict.informativeness >= first.verdict.informativeness - MAX_INFORMATIVENESS_LOSS &&
    verdict.grammar >= Math.min(first.verdict.grammar, SOUND_GRAMMAR) &&
    verdict.unfaithful <= Math.max(first.verdict.unfaithful, SOUND_UNFAITHFUL)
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

/** The candidates come best first. One that may be broken or untrue gains nothing on the first. */
export function styledMerits(candidates: readonly Traits[], corrections: readonly number[]): number[] {
  return candidates.map(
    (traits, at) =>
      traits.merit + (isAsSound(traits, candidates[0]) ? corrections[at] : Math.min(corrections[at], corrections[0])),
  );
}

/**
 * The `count` headlines that the style picks, in its order. It only chooses: each keeps its own merit, or that of the one
 * before it if that is less, so that a score never promises more than the shipped model does.
 */
export function pickInStyle(ranked: readonly Ranked[], { words }: Reading, style: HouseStyle, count: number): Ranked[] {
  const candidates = ranked.map(traitsOf);
  const corrections = correctionsOf(candidates, (stem) => words.get(stem)?.salience, style);
  const styled = styledMerits(candidates, corrections).map((merit, at) => ({ ...ranked[at], merit }));
  const ownMerits = new Map(ranked.map(({ candidate, merit }) => [candidate, merit]));
  let ceiling = Infinity;
  return selectVaried(
    styled.sort((a, b) => b.merit - a.merit),
    count,
  ).map((entry) => {
    ceiling = Math.min(ceiling, ownMerits.get(entry.candidate)!);
    return { ...entry, merit: ceiling };
  });
}
