import type { Article } from '../../language/article';
import { isContentWord } from '../../language/words';
import { inSteps, type Steps } from '../../steps';

/** Where in the article each stem occurs, as one bit for each region. */
export interface Regions {
  ofStem: Map<string, number>;
  /** How many regions of running prose there are. */
  count: number;
}

/** Bit 0 is the headings, then come the opening sentences one by one, then even slices of the rest. */
export const HEADINGS = 1;
export const FIRST_SENTENCE = 2;
export const OPENING = 0b1110;
const OPENING_SENTENCES = 3;
const SLICES = 26;

export function* regionsOf({ sentences }: Article): Steps<Regions> {
  const prose = sentences.filter(({ block }) => block.kind !== 'heading').length;
  const perSlice = Math.max(1, (prose - OPENING_SENTENCES) / SLICES);
  const ofStem = new Map<string, number>();
  let [seen, count] = [0, 0];
  yield* inSteps(sentences, ({ tokens, block }) => {
    if (block.kind !== 'heading') {
      count =
        1 + (seen < OPENING_SENTENCES ? seen : OPENING_SENTENCES + Math.floor((seen - OPENING_SENTENCES) / perSlice));
      seen++;
    }
    const bit = block.kind === 'heading' ? HEADINGS : 1 << count;
    for (const token of tokens) if (isContentWord(token)) ofStem.set(token.stem, (ofStem.get(token.stem) ?? 0) | bit);
  });
  return { ofStem, count };
}

export function bitCount(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}
