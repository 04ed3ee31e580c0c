import { pairKey } from '../reading/profile';
import { subtreeSalience, type Reading, type Source } from '../reading/reading';
import { askingFrame, relativeFrame, statementFrames } from './clause-frames';
import type { Frame } from './frame';
import { grammarOf, type Constraints } from './grammar';
import { nounFrame } from './noun-frames';
import { verbFrame } from './verb-frames';
import { headingFrame, sentenceFrame } from './whole-frames';

/** Of the article's topic. Of the first suggestions on blogs/dev, 1 in 300 would have held less. */
const MIN_SALIENCE_SHARE = 0.2;
const TERM = { leastUses: 3, leastShare: 0.7 };

export const leastSalience = (reading: Reading): number => MIN_SALIENCE_SHARE * reading.topicSalience;

/** Where the article hardly says "forest" without "random", the two are one term. */
function keepTermsWhole({ syntax }: Source, { needed }: Constraints, { profile, words }: Reading): void {
  const { tokens, labels, entities } = syntax;
  for (let at = 0; at + 1 < tokens.length; at++) {
    if (!/^(?:amod|compound|nmod)$/.test(labels[at]) || entities[at + 1]?.type === 'PER') continue;
    const together = profile.pairs.get(pairKey(tokens[at], tokens[at + 1])) ?? 0;
    const uses = words.get(tokens[at + 1].stem)?.frequency ?? Infinity;
    if (together >= TERM.leastUses && together >= TERM.leastShare * uses) needed[at] = 1;
  }
}

/** The frames of the subtrees that hold at least `minSalience`. */
export function framesOf(source: Source, reading: Reading, minSalience: number): Frame[] {
  const { syntax } = source;
  const grammar = grammarOf(syntax);
  keepTermsWhole(source, grammar, reading);
  const frames = [headingFrame(source), reading.profile.isNews ? undefined : sentenceFrame(source)];
  for (let top = 0; top < syntax.tokens.length; top++) {
    if (subtreeSalience(source, top) < minSalience) continue;
    frames.push(
      nounFrame(source, top, grammar, reading),
      verbFrame(source, top, grammar, reading),
      askingFrame(source, top, grammar),
      relativeFrame(source, top, grammar),
      ...statementFrames(source, top, grammar, reading),
    );
  }
  return frames.filter((frame) => frame !== undefined);
}
