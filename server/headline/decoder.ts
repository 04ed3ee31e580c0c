// Exact decoding for Colmenares et al. (2015), section 5. A state is the paper's: a length, the last token, and the
// tag before it. Algorithm 1 tries every state of token j for every later token i. Two things save most of that work:
//
// - The tag trigram sees i only through its tag, so the best exit from j is found once for each next tag.
// - States that share a length and a token differ only in their next trigram. One that trails the leader by more
//   than any trigram could make up is on no best path, and is never made.
import type { Lattice, Path } from './lattice';

const NO_STATE = -1;
/** Over fewer tokens, working out the bounds costs more than they save. */
const BOUNDED_FROM_SIZE = 64;

/** The tables of a search. They are kept between calls, and every entry is written before it is read. */
class Search {
  /** The allowed steps into token i are the edges from `firstEdge[i]` up to `firstEdge[i + 1]`, nearest first. */
  private readonly firstEdge: Int32Array;
  private readonly edgeFrom: Int32Array;
  /** The most that the step and its trigram can add. */
  private readonly edgeHope: Float64Array;

  /** The states of l + 1 tokens ending in token i start at `firstState[l * size + i]`, best first. */
  private readonly firstState: Int32Array;
  private readonly stateScore: Float64Array;
  private readonly stateTagBefore: Uint8Array;
  private readonly stateToken: Int32Array;
  private readonly stateParent: Int32Array;
  /** Each token's best score at the length last finished. */
  private readonly leader: Float64Array;

  /** By next tag and token: the best state to leave from, and its score with the trigram. Stale unless stamped. */
  private readonly exitState: Int32Array;
  private readonly exitScore: Float64Array;
  private readonly exitStamp: Float64Array;
  private stamp = 0;

  /** By the tag it comes from: the best way into the token in hand. -Infinity between tokens. */
  private readonly arrivalScore: Float64Array;
  private readonly arrivalState: Int32Array;
  private readonly arrivalTags: Uint8Array;

  private bounded = false;
  /** By tags b and c: the best trigram that ends in them. */
  private readonly ceiling: Float64Array;
  /** By tags a and b: the most that having another tag than a before b can gain on the next trigram. */
  private readonly slack: Float64Array;

  constructor(
    readonly size: number,
    readonly tagCount: number,
    readonly maxLength: number,
  ) {
    const edges = (size * (size + 1)) / 2;
    const states = maxLength * size * tagCount;
    this.firstEdge = new Int32Array(size + 1);
    this.edgeFrom = new Int32Array(edges);
    this.edgeHope = new Float64Array(edges);
    this.firstState = new Int32Array(maxLength * size + 1);
    this.stateScore = new Float64Array(states);
    this.stateTagBefore = new Uint8Array(states);
    this.stateToken = new Int32Array(states);
    this.stateParent = new Int32Array(states);
    this.leader = new Float64Array(size);
    this.exitState = new Int32Array(tagCount * size);
    this.exitScore = new Float64Array(tagCount * size);
    this.exitStamp = new Float64Array(tagCount * size);
    this.arrivalScore = new Float64Array(tagCount).fill(-Infinity);
    this.arrivalState = new Int32Array(tagCount);
    this.arrivalTags = new Uint8Array(tagCount);
    this.ceiling = new Float64Array(tagCount * tagCount);
    this.slack = new Float64Array(tagCount * tagCount);
  }

  run(lattice: Lattice): Path[] {
    const { size, end, position } = lattice;
    const { firstState, stateScore, leader } = this;
    this.bounded = size >= BOUNDED_FROM_SIZE;
    if (this.bounded) this.findBounds(lattice);
    this.listEdges(lattice);

    const paths: Path[] = [];
    for (let l = 0; l < position.length; l++) {
      const layer = l * size;
      this.stamp++;
      for (let i = 0; i < size; i++) {
        firstState[layer + i + 1] = firstState[layer + i];
        if (l === 0) this.open(lattice, i);
        else if (i >= l && (l + 1 < position.length || end[i] > -Infinity)) this.extend(lattice, l, i);
      }
      if (firstState[layer + size] === firstState[layer]) break;

      let score = -Infinity;
      let last = NO_STATE;
      for (let i = 0; i < size; i++) {
        const state = firstState[layer + i];
        leader[i] = state < firstState[layer + i + 1] ? stateScore[state] : -Infinity;
        if (leader[i] + end[i] <= score) continue;
        score = leader[i] + end[i];
        last = state;
      }
      if (last !== NO_STATE) paths.push({ tokens: this.trace(last, l + 1), score });
    }
    return paths;
  }

  private findBounds({ size, tags, tagCount, trigram }: Lattice): void {
    const { ceiling, slack } = this;
    const used = [...new Set(tags.subarray(0, size))];
    const earlier = [...used, tagCount - 1];
    for (const b of used) {
      const pair = b * tagCount;
      ceiling.fill(-Infinity, pair, pair + tagCount);
      for (const a of earlier) {
        const row = (a * tagCount + b) * tagCount;
        for (const c of used) if (trigram[row + c] > ceiling[pair + c]) ceiling[pair + c] = trigram[row + c];
      }
      for (const a of used) {
        const row = (a * tagCount + b) * tagCount;
        let most = 0;
        for (const c of used)
          if (ceiling[pair + c] - trigram[row + c] > most) most = ceiling[pair + c] - trigram[row + c];
        slack[a * tagCount + b] = most;
      }
    }
  }

  private listEdges({ size, tags, tagCount, step }: Lattice): void {
    const { firstEdge, edgeFrom, edgeHope, ceiling, bounded } = this;
    let edge = 0;
    for (let i = 0; i < size; i++) {
      for (let j = i - 1; j >= 0; j--) {
        if (step[i * size + j] === -Infinity) continue;
        edgeFrom[edge] = j;
        edgeHope[edge++] = bounded ? step[i * size + j] + ceiling[tags[j] * tagCount + tags[i]] : Infinity;
      }
      firstEdge[i + 1] = edge;
    }
  }

  private open({ tags, tagCount, start, trigram, position }: Lattice, i: number): void {
    const opening = tagCount - 1;
    const score = start[i] + trigram[(opening * tagCount + opening) * tagCount + tags[i]] + position[0];
    this.addState(i, i, opening, NO_STATE, score);
  }

  /** Makes the states that take token i as word number l + 1. */
  private extend(lattice: Lattice, l: number, i: number): void {
    const { size, tags, tagCount, step, position } = lattice;
    const { firstEdge, edgeFrom, edgeHope, leader, exitScore, arrivalScore, arrivalState, arrivalTags } = this;
    const tag = tags[i];
    let arrivals = 0;
    // Whatever scores no more than this is beaten, for every next tag, by an arrival already found.
    let floor = -Infinity;
    for (let edge = firstEdge[i], stop = firstEdge[i + 1]; edge < stop; edge++) {
      // Most edges end here. A loop of their own, with no call in it, compiles to much faster code.
      while (edge < stop && !(leader[edgeFrom[edge]] + edgeHope[edge] > floor)) edge++;
      if (edge === stop) break;
      const j = edgeFrom[edge];
      const exit = tag * size + j;
      if (this.exitStamp[exit] !== this.stamp) this.findExit(lattice, l - 1, j, tag);
      const score = exitScore[exit] + step[i * size + j];
      const before = tags[j];
      if (score <= floor || score <= arrivalScore[before]) continue;
      if (arrivalScore[before] === -Infinity) arrivalTags[arrivals++] = before;
      arrivalScore[before] = score;
      arrivalState[before] = this.exitState[exit];
      if (this.bounded) floor = Math.max(floor, score - this.slack[before * tagCount + tag]);
    }
    for (let k = 0; k < arrivals; k++) {
      const before = arrivalTags[k];
      const score = arrivalScore[before];
      if (score >= floor) this.addState(l * size + i, i, before, arrivalState[before], score + position[l]);
      arrivalScore[before] = -Infinity;
    }
  }

  private findExit({ size, tags, tagCount, trigram }: Lattice, l: number, j: number, nextTag: number): void {
    const { firstState, stateScore, stateTagBefore } = this;
    const pair = tags[j] * tagCount + nextTag;
    const ceiling = this.bounded ? this.ceiling[pair] : Infinity;
    const stop = firstState[l * size + j + 1];
    let best = -Infinity;
    let bestState = NO_STATE;
    for (let state = firstState[l * size + j]; state < stop && stateScore[state] + ceiling > best; state++) {
      const score = stateScore[state] + trigram[stateTagBefore[state] * tagCount * tagCount + pair];
      if (score <= best) continue;
      best = score;
      bestState = state;
    }
    const exit = nextTag * size + j;
    this.exitScore[exit] = best;
    this.exitState[exit] = bestState;
    this.exitStamp[exit] = this.stamp;
  }

  /** Inserts a state among those of `cell`, a length and a token, keeping the best first. */
  private addState(cell: number, token: number, tagBefore: number, parent: number, score: number): void {
    if (score === -Infinity) return;
    const { firstState, stateScore, stateTagBefore, stateParent } = this;
    let state = firstState[cell + 1]++;
    this.stateToken[state] = token;
    for (const first = firstState[cell]; state > first && stateScore[state - 1] < score; state--) {
      stateScore[state] = stateScore[state - 1];
      stateTagBefore[state] = stateTagBefore[state - 1];
      stateParent[state] = stateParent[state - 1];
    }
    stateScore[state] = score;
    stateTagBefore[state] = tagBefore;
    stateParent[state] = parent;
  }

  private trace(last: number, length: number): number[] {
    const tokens = new Array<number>(length);
    for (let state = last; state !== NO_STATE; state = this.stateParent[state])
      tokens[--length] = this.stateToken[state];
    return tokens;
  }
}

let search = new Search(0, 0, 0);

/** The best path of each feasible length, shortest first. */
export function decode(lattice: Lattice): Path[] {
  const size = Math.max(lattice.size, search.size);
  const tagCount = Math.max(lattice.tagCount, search.tagCount);
  const maxLength = Math.max(lattice.position.length, search.maxLength);
  if (size > search.size || tagCount > search.tagCount || maxLength > search.maxLength) {
    search = new Search(size, tagCount, maxLength);
  }
  return search.run(lattice);
}
