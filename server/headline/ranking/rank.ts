import type { Token } from '../../language/article';
import { logistic, predictForest } from '../../model/trees';
import type { HeadlineModel } from '../model';
import type { Reading } from '../reading/reading';
import type { Candidate } from '../search/candidates';
import type { Draft } from '../search/drafts';
import { articleInputs, draftInputs, FEATURE_COUNT, UNKNOWN_ORIGIN, wordingInputs, wordInputs } from './inputs';
import { addInputs, startHidden, verdictOf, type Inputs, type Verdict } from './network';

export interface Ranked {
  candidate: Candidate;
  verdict: Verdict;
  /** The log-odds that a writer could publish it. */
  merit: number;
}

/** How the predictions add up to a merit, tuned and calibrated on blogs/dev. */
const BLEND = { usable: 0.5, overlap: 4, grammar: 2, informativeness: 3.3, unfaithful: -2, offset: -1.7 };

export const scoreOf = (merit: number): number => Math.round(100 * logistic(merit));

function verdictsOf(
  candidates: readonly Candidate[],
  reading: Reading,
  { network, forest, lexicon }: HeadlineModel,
): Verdict[] {
  const row = new Float32Array(FEATURE_COUNT);
  const add = (hidden: Float32Array, inputs: Inputs): Float32Array => {
    row.set(inputs.values, inputs.from);
    return addInputs(network, hidden, inputs);
  };
  const ofArticle = add(startHidden(network), articleInputs(reading));
  const [ofDraft, hidden] = [ofArticle.slice(), ofArticle.slice()];
  let draft: Draft | undefined;
  return candidates.map((candidate) => {
    if (candidate.draft !== draft) {
      draft = candidate.draft;
      ofDraft.set(ofArticle);
      add(ofDraft, draftInputs(draft, reading, lexicon));
    }
    hidden.set(ofDraft);
    add(hidden, wordingInputs(candidate, reading, lexicon));
    const verdict = verdictOf(network, add(hidden, wordInputs(candidate.words, reading, lexicon)));
    // The trees and the network err differently, so their mean beats either.
    if (forest) verdict.usable = (verdict.usable + predictForest(forest, row)) / 2;
    return verdict;
  });
}

/** Best first. The `earlier` ones are ranked among them. */
export function rank(
  fresh: readonly Candidate[],
  reading: Reading,
  model: HeadlineModel,
  earlier: readonly Ranked[] = [],
): Ranked[] {
  const candidates = [...earlier.map(({ candidate }) => candidate), ...fresh];
  const verdicts = [...earlier.map(({ verdict }) => verdict), ...verdictsOf(fresh, reading, model)];
  const mostOverlap = verdicts.reduce((most, { overlap }) => Math.max(most, overlap), -Infinity);
  const ranked = verdicts.map((verdict, at) => ({
    candidate: candidates[at],
    verdict,
    merit:
      BLEND.usable * verdict.usable +
      BLEND.overlap * (verdict.overlap - mostOverlap) +
      BLEND.grammar * (Math.min(1, verdict.grammar) - 1) +
      BLEND.informativeness * verdict.informativeness +
      BLEND.unfaithful * logistic(verdict.unfaithful) +
      BLEND.offset,
  }));
  return ranked.sort((a, b) => b.merit - a.merit);
}

export function judgeTitle(words: readonly Token[], reading: Reading, { network, lexicon }: HeadlineModel): Verdict {
  const hidden = startHidden(network);
  for (const part of [articleInputs(reading), wordInputs(words, reading, lexicon), UNKNOWN_ORIGIN])
    addInputs(network, hidden, part);
  return verdictOf(network, hidden);
}
