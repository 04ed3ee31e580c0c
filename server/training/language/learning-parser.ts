import { findRows, UNIT } from '../../language/linear';
import { Parser } from '../../language/parser';
import { parserFeatures } from '../../language/parser-features';
import { LEFT, RIGHT, SHIFT, State } from '../../language/parser-state';
import type { TaggedSentence } from '../../language/tagged';
import { type AdaGrad, NEGLIGIBLE } from './learner';

/** The transitions that build a tree; undefined if it has crossing arcs or several roots. */
export function derivation(heads: readonly number[]): number[] | undefined {
  const missing = heads.map(() => 0);
  for (const head of heads) if (head >= 0) missing[head]++;
  const actions: number[] = [];
  const stack: number[] = [];
  for (let next = 0; next < heads.length || stack.length > 1;) {
    const [below, top] = stack.slice(-2);
    const canReduce = stack.length > 1;
    if (canReduce && heads[below] === top && missing[below] === 0) {
      actions.push(LEFT);
      stack.splice(-2, 1);
      missing[top]--;
    } else if (canReduce && heads[top] === below && missing[top] === 0) {
      actions.push(RIGHT);
      stack.pop();
      missing[below]--;
    } else if (next < heads.length) {
      actions.push(SHIFT);
      stack.push(next++);
    } else return undefined;
  }
  return actions;
}

/**
 * Raises the right derivation's share of the beam, at the end or as soon as it falls out (Andor et al. 2016). After a
 * fall, the search goes on from the right state (Daumé and Marcu 2005), so that all of a long sentence is learnt from.
 */
export class LearningParser extends Parser {
  constructor(private readonly table: AdaGrad) {
    // Wider than in use: seeing more rivals makes a better model for a narrow beam too.
    super(table, { width: 8, margin: 4.5 * UNIT });
  }

  learn(sentence: TaggedSentence, actions: readonly number[]): void {
    let right = new State();
    let beam = [right];
    for (const action of actions) {
      beam = this.advance(beam, sentence);
      const parent = right;
      const survivor = beam.find((state) => state.previous === parent && state.action === action);
      right = survivor ?? parent.after(action, parent.outcomes[action], sentence.tags);
      if (survivor) continue;
      this.update([...beam, right], right, sentence);
      beam = [right];
    }
    this.update(beam, right, sentence);
  }

  private update(beam: readonly State[], right: State, sentence: TaggedSentence): void {
    const odds = beam.map(({ score }) => Math.exp((score - beam[0].score) / UNIT));
    const sum = odds.reduce((a, b) => a + b);
    let gradients = new Map(beam.map((state, i) => [state, odds[i] / sum - (state === right ? 1 : 0)]));
    // Where the derivations have all met, their gradients cancel.
    while (gradients.size > 1) {
      const earlier = new Map<State, number>();
      for (const [{ previous, action }, gradient] of gradients) {
        earlier.set(previous, (earlier.get(previous) ?? 0) + gradient);
        if (Math.abs(gradient) < NEGLIGIBLE) continue;
        const count = parserFeatures(previous, sentence, this.features);
        findRows(this.table.length, this.features, count);
        this.table.descend(this.features, count, action, gradient);
      }
      gradients = earlier;
    }
  }
}
