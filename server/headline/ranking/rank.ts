import type { Token } from '../../language/article';
import { logistic } from '../../model/trees';
import type { HeadlineModel } from '../model';
import type { Reading } from '../reading/reading';
import type { Candidate } from '../search/candidates';
import type { Draft } from '../search/drafts';
import { articleInputs, draftInputs, UNKNOWN_ORIGIN, wordingInputs, wordInputs } from './inputs';
import { addInputs, startHidden, verdictOf, type Verdict } from './network';

export interface Ranked {
  candidate: Candidate;
  verdict: Verdict;
  /** The log-odds that a writer could publish it. */
  merit: number;
}

export const scoreOf = (merit: number): number => Math.round(100 * logistic(merit));

/** Best first. */
export function rank(
  candidates: readonly Candidate[],
  reading: Reading,
  { network, lexicon }: HeadlineModel,
): Ranked[] {
  const ofArticle = addInputs(network, startHidden(network), articleInputs(reading));
  const [ofDraft, hidden] = [ofArticle.slice(), ofArticle.slice()];
  let draft: Draft | undefined;
  const ranked = candidates.map((candidate) => {
    if (candidate.draft !== draft) {
      draft = candidate.draft;
      ofDraft.set(ofArticle);
      addInputs(network, ofDraft, draftInputs(draft, reading, lexicon));
    }
    hidden.set(ofDraft);
    addInputs(network, hidden, wordingInputs(candidate, reading, lexicon));
    const verdict = verdictOf(network, addInputs(network, hidden, wordInputs(candidate.words, reading, lexicon)));
    return { candidate, verdict, merit: verdict.usable };
  });
  return ranked.sort((a, b) => b.merit - a.merit);
}

export function judgeTitle(words: readonly Token[], reading: Reading, { network, lexicon }: HeadlineModel): Verdict {
  const hidden = startHidden(network);
  for (const part of [articleInputs(reading), wordInputs(words, reading, lexicon), UNKNOWN_ORIGIN])
    addInputs(network, hidden, part);
  return verdictOf(network, hidden);
}
