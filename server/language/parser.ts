import { findRows, UNIT, type Weights } from './linear';
import { MOST_FEATURES, parserFeatures } from './parser-features';
import { LEFT, RIGHT, SHIFT, State } from './parser-state';
import type { TaggedSentence } from './tagged';

const BEAM_WIDTH = 8;
/** States that trail the best by more than this are dropped, so the beam is wide only where the sentence is hard. */
const BEAM_MARGIN = 5 * UNIT;

/** Beam search over arc-standard transitions, with a globally normalised linear model (Andor et al. 2016). */
export class Parser {
  protected readonly rows = new Int32Array(MOST_FEATURES);

  constructor(readonly weights: Weights) {}

  /** The head of each token, counting from 0; -1 for the root. */
  parse(sentence: TaggedSentence): number[] {
    let beam = [new State()];
    for (let step = 1; step < 2 * sentence.length; step++) beam = this.advance(beam, sentence);
    const heads = new Array<number>(sentence.length).fill(-1);
    for (let state = beam[0]; state.previous !== state; state = state.previous) {
      if (state.action !== SHIFT) heads[(state.action === LEFT ? state.left : state.right) - 1] = state.head - 1;
    }
    return heads;
  }

  /** Fills `rows` for a state, and returns their count. */
  protected findRows(state: State, sentence: TaggedSentence): number {
    const count = parserFeatures(state, sentence, this.rows);
    findRows(this.weights, this.rows, count);
    return count;
  }

  /** The best states one transition on, best first. */
  protected advance(beam: readonly State[], sentence: TaggedSentence): State[] {
    const { weights, rows } = this;
    const next: State[] = [];
    for (const state of beam) {
      let shift = state.score;
      let left = shift;
      let right = shift;
      const count = this.findRows(state, sentence);
      for (let i = 0; i < count; i++) {
        const row = rows[i];
        shift += weights[row + SHIFT];
        left += weights[row + LEFT];
        right += weights[row + RIGHT];
      }
      offer(next, state, SHIFT, shift, sentence);
      offer(next, state, LEFT, left, sentence);
      offer(next, state, RIGHT, right, sentence);
    }
    while (next[next.length - 1].score < next[0].score - BEAM_MARGIN) next.pop();
    return next;
  }
}

function offer(beam: State[], from: State, action: number, score: number, sentence: TaggedSentence): void {
  if (!from.allows(action, sentence.length)) return;
  if (beam.length > 0 && score < beam[0].score - BEAM_MARGIN) return;
  if (beam.length === BEAM_WIDTH && score <= beam[BEAM_WIDTH - 1].score) return;
  let place = Math.min(beam.length, BEAM_WIDTH - 1);
  for (; place > 0 && beam[place - 1].score < score; place--) beam[place] = beam[place - 1];
  beam[place] = from.after(action, score, sentence.tags);
}
