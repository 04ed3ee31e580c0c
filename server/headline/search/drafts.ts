import { decode } from '../decoder';
import type { Frame } from '../frames/frame';
import type { Path } from '../lattice';
import { trimmingOf, type TrimScores } from './trimming';

/** One way of trimming a frame. */
export interface Draft {
  frame: Frame;
  path: Path;
  /** How far its score is below that of the frame's best path that fits. */
  shortfall: number;
}

const [BEST_PATHS, TERSE_PATHS, FORCED_PATHS] = [5, 3, 2];
/** The terse search pays for characters, and is paid for salience. */
const [CHARACTER_COST, SALIENCE_GAIN] = [0.03, 1.5];
/** So many of the words at least this salient, if the best draft lacks them, get a search that must keep them. */
const [FORCED_WORDS, FORCED_SALIENCE] = [2, 0.2];

/** The best path of each length, in the sentence's token indices. */
export function pathsOf(frame: Frame, scores: TrimScores, forced: readonly number[] = []): Path[] {
  const trimming = trimmingOf(frame, scores, forced);
  if (!trimming) return [];
  return decode(trimming.lattice).map(({ tokens, score }) => ({
    score,
    tokens: tokens.map((place) => trimming.tokens[place]),
  }));
}

/**
 * Offers the frame's best drafts to `fits`. The decoder counts words, but the limit is in characters: where it bites, a
 * second search finds the paths that say most in the least room.
 */
export function searchFrame(
  frame: Frame,
  scores: TrimScores,
  { forced, minSalience }: { forced: readonly number[]; minSalience: number },
  fits: (draft: Draft) => boolean,
): void {
  const { syntax, salience } = frame.source;
  const fitting: Path[] = [];
  let overflows = false;
  const offer = (paths: readonly Path[], wanted: number): void => {
    for (const path of paths) {
      if (path.tokens.reduce((sum, token) => sum + salience[token], 0) < minSalience) continue;
      const isKnown = fitting.some(
        ({ tokens }) => tokens.length === path.tokens.length && tokens.every((token, at) => token === path.tokens[at]),
      );
      if (!isKnown && !fits({ frame, path, shortfall: (fitting[0] ?? path).score - path.score }))
        overflows ||= path.tokens.length > BEST_PATHS;
      else if (fitting.push(path) === wanted) return;
    }
  };
  offer(
    pathsOf(frame, scores, forced).sort((a, b) => b.score - a.score),
    BEST_PATHS,
  );
  if (!overflows) return;

  const bonus = (token: number): number =>
    SALIENCE_GAIN * salience[token] - CHARACTER_COST * syntax.tokens[token].text.length;
  const offerTerse = (kept: readonly number[], wanted: number): void => {
    const terse = pathsOf(frame, { ...scores, keep: (token) => scores.keep(token) + bonus(token) }, kept);
    for (const path of terse) path.score -= path.tokens.reduce((sum, token) => sum + bonus(token), 0);
    offer(terse.reverse(), fitting.length + wanted);
  };
  offerTerse(forced, TERSE_PATHS);

  const missed = [...salience.keys()]
    .slice(syntax.first[frame.top], syntax.last[frame.top] + 1)
    .filter((token) => salience[token] >= FORCED_SALIENCE && !fitting[0]?.tokens.includes(token))
    .sort((a, b) => salience[b] - salience[a]);
  for (const token of missed.slice(0, FORCED_WORDS)) offerTerse([...forced, token], FORCED_PATHS);
}
