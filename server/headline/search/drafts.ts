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

const [BEST_PATHS, TERSE_PATHS] = [5, 3];
/** The terse search pays for characters, and is paid for salience. */
const [CHARACTER_COST, SALIENCE_GAIN] = [0.03, 1.5];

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
  const terse = pathsOf(frame, { ...scores, keep: (token) => scores.keep(token) + bonus(token) }, forced);
  for (const path of terse) path.score -= path.tokens.reduce((sum, token) => sum + bonus(token), 0);
  offer(
    terse.sort((a, b) => b.tokens.length - a.tokens.length),
    fitting.length + TERSE_PATHS,
  );
}
