import { UNIT } from './linear';
import { LEFT, RIGHT, SHIFT, type State } from './parser-state';

/**
 * How sure the parser is of each token's head, from 0.5 to 1: the logistic of the margin over the closest derivation
 * that attaches the token elsewhere. A derivation that left the beam counts with the deficit that it had then.
 * `beams` holds the beam before each transition, and the last one.
 */
export function attachmentConfidence(beams: readonly (readonly State[])[], heads: readonly number[]): number[] {
  const margins = heads.map(() => Infinity);
  let later = beams[beams.length - 1];
  let winner = later[0];
  // For each state of `later`, how far its best continuation ends behind the winner.
  let laterDeficits = later.map(({ score }) => winner.score - score);
  for (let step = beams.length - 2; step >= 0; step--) {
    const deficits: number[] = [];
    for (const state of beams[step]) {
      let least = Infinity;
      for (let action = SHIFT; action <= RIGHT; action++) {
        let child = later.length - 1;
        while (child >= 0 && (later[child].previous !== state || later[child].action !== action)) child--;
        const deficit = child < 0 ? winner.score - state.outcomes[action] : laterDeficits[child];
        least = Math.min(least, deficit);
        // A shift that was cut off attached nothing yet: it casts doubt on the arc that the winner made instead.
        const isLostShift = action === SHIFT && child < 0 && state === winner.previous;
        const arc = isLostShift ? winner.action : action;
        if (arc === SHIFT || state.below.head === 0) continue;
        const dependent = (arc === LEFT ? state.below.head : state.head) - 1;
        const head = (arc === LEFT ? state.head : state.below.head) - 1;
        if (isLostShift || heads[dependent] !== head) margins[dependent] = Math.min(margins[dependent], deficit);
      }
      deficits.push(least);
    }
    later = beams[step];
    laterDeficits = deficits;
    winner = winner.previous;
  }
  return margins.map((margin) => 1 / (1 + Math.exp(-margin / UNIT)));
}
