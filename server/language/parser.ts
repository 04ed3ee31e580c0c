import type { Tree } from './article';
import { attachmentConfidence } from './confidence';
import { UNIT, type Weights } from './linear';
import { MOST_FEATURES, parserFeatures } from './parser-features';
import { LEFT, RIGHT, SHIFT, State } from './parser-state';
import type { TaggedSentence } from './tagged';

interface BeamLimits {
  width: number;
  /** States that trail the best by more than this are dropped, so the beam is wide only where the sentence is hard. */
  margin: number;
}

/** The root takes all that is before it as soon as it is shifted, and is never taken. */
const keepsRoot = ({ head, below }: State, action: number, root: number): boolean =>
  head === root && below.head > 0 ? action === LEFT : below.head !== root || action !== LEFT;

/** Beam search over arc-standard transitions, with a globally normalised linear model (Andor et al. 2016). */
export class Parser {
  protected readonly features = new Int32Array(MOST_FEATURES);
  private readonly scores = new Float64Array(RIGHT + 1);

  constructor(
    private readonly weights: Weights,
    private readonly limits: BeamLimits = { width: 6, margin: 3 * UNIT },
  ) {}

  /** With `root`, the best tree in which that token is the root. */
  parse(sentence: TaggedSentence, root?: number): Omit<Tree, 'labels'> {
    const beams = [[new State()]];
    for (let step = 1; step < 2 * sentence.length; step++) beams.push(this.advance(beams[step - 1], sentence, root));
    const heads = new Array<number>(sentence.length).fill(-1);
    for (let state = beams[beams.length - 1][0]; state.previous !== state; state = state.previous) {
      if (state.action !== SHIFT) heads[(state.action === LEFT ? state.left : state.right) - 1] = state.head - 1;
    }
    return { heads, confidence: attachmentConfidence(beams, heads) };
  }

  /** The best states one transition on, best first. */
  protected advance(beam: readonly State[], sentence: TaggedSentence, root?: number): State[] {
    const { weights, features, scores } = this;
    const next: State[] = [];
    for (const state of beam) {
      weights.score(features, parserFeatures(state, sentence, features), scores);
      for (let action = SHIFT; action <= RIGHT; action++) {
        if (root !== undefined && !keepsRoot(state, action, root + 1)) continue;
        this.offer(next, state, action, state.score + scores[action], sentence);
      }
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
