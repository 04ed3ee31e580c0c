import { isWord } from '../../language/words';
import { pairKey } from '../reading/profile';
import type { Reading, Source } from '../reading/reading';
import { isFinite } from '../reading/syntax';
import { askingFrame, relativeFrame, statementFrames } from './clause-frames';
import type { Form, Frame } from './frame';
import { grammarOf, leansOnContext, type Constraints } from './grammar';
import { nounFrame } from './noun-frames';
import { verbFrame } from './verb-frames';

/** Of the article's topic. Of the first suggestions on blogs/dev, 1 in 300 would have held less. */
const MIN_SALIENCE_SHARE = 0.2;
const MAX_WHOLE_TOKENS = 13;
const TERM = { leastUses: 3, leastShare: 0.7 };

export const leastSalience = (reading: Reading): number => MIN_SALIENCE_SHARE * reading.topicSalience;

/** The first `length` tokens, as they stand. */
function wholeFrame(source: Source, form: Form, length: number): Frame {
  const { tokens, root } = source.syntax;
  const needed = new Uint8Array(tokens.length).fill(1, 0, length);
  const [barred, glued] = [needed.map((isNeeded) => 1 - isNeeded), new Uint8Array(tokens.length)];
  return { kind: 'whole', source, top: root, needed, barred, glued, wordings: [{ form }], rewrites: new Map() };
}

/** A heading is already a title, whatever the parser makes of it. */
function headingFrame(source: Source): Frame | undefined {
  const { tokens } = source.syntax;
  if (source.sentence.block.kind !== 'heading') return undefined;
  if (
    !isWord(tokens[0]) ||
    /^\d+\.?$|^(?:step|part)$/i.test(tokens[0].text) ||
    /^[:.,;]$/.test(tokens[tokens.length - 1].text)
  )
    return undefined;
  return wholeFrame(source, tokens[tokens.length - 1].text === '?' ? 'question' : 'heading', tokens.length);
}

/** A short sentence needs no trimming, so a wrong parse cannot spoil it. */
function sentenceFrame(source: Source): Frame | undefined {
  const { sentence, syntax, isDoubted, isReported, quoted } = source;
  const { tokens } = syntax;
  if (
    sentence.block.kind === 'heading' ||
    isDoubted ||
    isReported ||
    quoted.includes(1) ||
    tokens.length > MAX_WHOLE_TOKENS
  )
    return undefined;
  const words = /^[.!]$/.test(tokens[tokens.length - 1].text) ? tokens.slice(0, -1) : tokens;
  const isPlain = words.every((word) => (isWord(word) || word.tag === 'POS') && !leansOnContext(word));
  return isPlain && words !== tokens && words.length > 2 && words.some(isFinite)
    ? wholeFrame(source, 'clause', words.length)
    : undefined;
}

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
  const { syntax, salience } = source;
  const grammar = grammarOf(syntax);
  keepTermsWhole(source, grammar, reading);
  const frames = [headingFrame(source), reading.profile.isNews ? undefined : sentenceFrame(source)];
  for (let top = 0; top < syntax.tokens.length; top++) {
    let held = 0;
    for (let at = syntax.first[top]; at <= syntax.last[top]; at++) held += salience[at];
    if (held < minSalience) continue;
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
