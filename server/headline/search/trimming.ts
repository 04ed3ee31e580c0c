// Trimming a projective tree is a path problem. A step from token j to token i is allowed exactly when what it skips
// is a row of whole subtrees, none of them needed. So the constraints cost the decoder none of its exactness.
import { TAGS } from '../../language/tags';
import type { Frame } from '../frames/frame';
import type { Lattice } from '../lattice';

export const MAX_TOKENS = 15;
export const TAG_COUNT = TAGS.length + 1;

/** The scores of one sentence's choices. */
export interface TrimScores {
  keep(token: number): number;
  /** Cutting the subtree of `token` from a head that stays. */
  cut(token: number): number;
  /** Two tokens meeting across a cut. */
  join(before: number, after: number): number;
  trigram: Float32Array;
  position: Float64Array;
}

export interface Trimming {
  lattice: Lattice;
  /** The sentence's token at each place of the lattice. */
  tokens: number[];
}

/** Flags the tokens that a headline of the frame may hold. */
function usableTokens({ source, top, needed, barred }: Frame): Uint8Array {
  const { children, tokens, first, last } = source.syntax;
  const usable = new Uint8Array(tokens.length);
  const visit = (token: number): boolean => {
    if (barred[token]) return false;
    for (const child of children[token]) {
      if (visit(child) || !needed[child]) continue;
      usable.fill(0, first[token], last[token] + 1);
      return false;
    }
    usable[token] = 1;
    return true;
  };
  visit(top);
  return usable;
}

let buffers = allocate(32);

function allocate(size: number): Pick<Lattice, 'tags' | 'start' | 'step' | 'end'> {
  return {
    tags: new Uint8Array(size),
    start: new Float64Array(size),
    step: new Float64Array(size * size),
    end: new Float64Array(size),
  };
}

/** The lattice of the frame's headlines that hold every `forced` token. It is valid until the next call. */
export function trimmingOf(frame: Frame, scores: TrimScores, forced: readonly number[] = []): Trimming | undefined {
  const { source, top, needed, glued } = frame;
  const { first, last, heads, children } = source.syntax;
  const usable = usableTokens(frame);
  if (!usable[top] || forced.some((token) => !usable[token])) return undefined;
  const tokens: number[] = [];
  for (let token = first[top]; token <= last[top]; token++) if (usable[token]) tokens.push(token);
  const size = tokens.length;
  if (size > buffers.tags.length) buffers = allocate(2 * size);
  const { tags, start, step, end } = buffers;
  start.fill(-Infinity, 0, size);
  end.fill(-Infinity, 0, size);
  step.fill(-Infinity, 0, size * size);

  for (let from = -1; from < size; from++) {
    const before = from < 0 ? first[top] - 1 : tokens[from];
    if (from >= 0) tags[from] = source.syntax.tokens[before].tagId;
    let [cutScore, neededCuts, skippedUntil] = [0, 0, -1];
    for (let to = from + 1; to <= size; to++) {
      const after = to < size ? tokens[to] : last[top] + 1;
      const splitsGlue = (from >= 0 && glued[before + 1] === 1) || (to < size && glued[after] === 1);
      const isNeighbour = from >= 0 && to < size && after === before + 1;
      if (neededCuts === 0 && skippedUntil < after && (isNeighbour || !splitsGlue)) {
        if (to === size) end[from] = cutScore;
        else if (from < 0) start[to] = cutScore + scores.keep(after);
        else step[to * size + from] = cutScore + scores.keep(after) + (isNeighbour ? 0 : scores.join(before, after));
      }
      if (to === size || after === top || forced.includes(after) || first[after] <= before) break;
      // `after` joins the skipped tokens. Its left dependents were cuts of their own, and now go with it.
      for (const child of children[after]) {
        if (child > after || !usable[child]) continue;
        cutScore -= scores.cut(child);
        neededCuts -= needed[child];
      }
      if (heads[after] <= before || heads[after] > after) {
        cutScore += scores.cut(after);
        neededCuts += needed[after];
      }
      skippedUntil = Math.max(skippedUntil, last[after]);
    }
  }
  return {
    tokens,
    lattice: { size, tags, tagCount: TAG_COUNT, start, step, end, trigram: scores.trigram, position: scores.position },
  };
}

/** The tokens that `path` leaves out, and whose heads it holds. */
export function cutsOf(frame: Frame, path: readonly number[]): number[] {
  const { children } = frame.source.syntax;
  const cuts: number[] = [];
  for (const token of path) for (const child of children[token]) if (!path.includes(child)) cuts.push(child);
  return cuts;
}
