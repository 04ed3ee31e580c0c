import type { Tree } from './article';
import { attachmentConfidence } from './confidence';
import { findRows, UNIT, type Weights } from './linear';
import { MOST_FEATURES, parserFeatures } from './parser-features';
import { LEFT, RIGHT, SHIFT, State } from './parser-state';
import type { TaggedSentence } from './tagged';

export interface BeamLimits {
  width: number;
  /** States that trail the best by more than this are dropped, so the beam is wide only where the sentence is hard. */
  margin: number;
}

/** Beam search over arc-standard transitions, with a globally normalised linear model (Andor et al. 2016). */
export class Parser {
  protected readonly rows = new Int32Array(MOST_FEATURES);

  constructor(
    readonly weights: Weights,
    private readonly limits: BeamLimits = { width: 4, margin: 2.5 * UNIT },
  ) {}

  parse(sentence: TaggedSentence): Omit<Tree, 'labels'> {
    const beams = [[new State()]];
    for (let step = 1; step < 2 * sentence.length; step++) beams.push(this.advance(beams[step - 1], sentence));
    const heads = new Array<number>(sentence.length).fill(-1);
    for (let state = beams[beams.length - 1][0]; state.previous !== state; state = state.previous) {
      if (state.action !== SHIFT) heads[(state.action === LEFT ? state.left : state.right) - 1] = state.head - 1;
    }
    return { heads, confidence: attachmentConfidence(beams, heads) };
  }

  /** Fills `rows` for a state, and returns their count. */
  protected findRows(state: State, sentence: TaggedSentence): number {
    // With one item on the stack there is nothing to decide.
    if (state.below.head === 0) return 0;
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
      this.offer(next, state, SHIFT, shift, sentence);
      this.offer(next, state, LEFT, left, sentence);
      this.offer(next, state, RIGHT, right, sentence);
    }
    while (next[next.length - 1].score < next[0].score - this.limits.margin) next.pop();
    return next;
  }

  private offer(beam: State[], from: State, action: number, score: number, sentence: TaggedSentence): void {
    const { width, margin } = this.limits;
    if (!from.allows(action, sentence.length)) return;
    from.outcomes[action] = score;
    if (beam.length > 0 && score < beam[0].score - margin) return;
    if (beam.length === width && score <= beam[width - 1].score) return;
    let place = Math.min(beam.length, width - 1);
    for (; place > 0 && beam[place - 1].score < score; place--) beam[place] = beam[place - 1];
    beam[place] = from.after(action, score, sentence.tags);
  }
}
