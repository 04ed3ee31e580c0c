// Which of an article's candidates the ranker learns from.
import { coverageFeatures } from '../../headline/ranking/surface-features';
import type { Reading } from '../../headline/reading/reading';
import { extend, type Candidate, type Limits } from '../../headline/search/candidates';
import { disguise } from '../judging/sheets';
import { shuffle, type Random } from '../random';

const [MOST_SALIENT, AT_RANDOM] = [22, 8];
/** So many extended ones are drawn from a pool of the most salient. */
const [EXTENDED, EXTENDED_POOL] = [14, 56];

/** Chosen without a look at the titles, which would teach that an unlikely candidate is likely to be good. */
export function sampleOf(plain: readonly Candidate[], reading: Reading, limits: Limits, random: Random): Candidate[] {
  const salient = (candidates: readonly Candidate[], count: number): Candidate[] =>
    candidates
      .map((candidate) => ({
        candidate,
        promise: coverageFeatures(candidate.words, reading).expectedOverlap * (1 + 0.5 * random()),
      }))
      .sort((a, b) => b.promise - a.promise)
      .slice(0, count)
      .map(({ candidate }) => candidate);
  const chosen = [...new Set([...salient(plain, MOST_SALIENT), ...shuffle([...plain], random).slice(0, AT_RANDOM)])];
  const pool = salient(extend(chosen, plain, reading, limits), EXTENDED_POOL);
  return [...chosen, ...shuffle(pool, random).slice(0, EXTENDED)];
}

/** The candidates, plain or extended, that are among the `disguise`d headlines. */
export function labelledAmong(
  plain: readonly Candidate[],
  reading: Reading,
  limits: Limits,
  labelled: readonly string[],
): Candidate[] {
  const all = labelled.join('\n');
  const bases = plain.filter(({ words }) => words.every(({ lower, tag }) => tag === 'DT' || all.includes(lower)));
  return [...plain, ...extend(bases, plain, reading, limits)].filter(({ text }) => labelled.includes(disguise(text)));
}
