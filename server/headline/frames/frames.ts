import { isWord } from '../../language/words';
import type { Reading, Source } from '../reading/reading';
import { askingFrame, statementFrames } from './clause-frames';
import type { Frame } from './frame';
import { grammarOf } from './grammar';
import { nounFrame } from './noun-frames';
import { verbFrame } from './verb-frames';

/** Of the article's topic. Of the first suggestions on blogs/dev, 1 in 300 would have held less. */
const MIN_SALIENCE_SHARE = 0.2;

export const leastSalience = (reading: Reading): number => MIN_SALIENCE_SHARE * reading.topicSalience;

/** A heading is already a title, whatever the parser makes of it. */
function headingFrame(source: Source): Frame | undefined {
  const { tokens, root } = source.syntax;
  if (source.sentence.block.kind !== 'heading') return undefined;
  if (
    !isWord(tokens[0]) ||
    /^\d+\.?$|^(?:step|part)$/i.test(tokens[0].text) ||
    /^[:.,;]$/.test(tokens[tokens.length - 1].text)
  )
    return undefined;
  const [all, none] = [new Uint8Array(tokens.length).fill(1), new Uint8Array(tokens.length)];
  const form = tokens[tokens.length - 1].text === '?' ? 'question' : 'heading';
  return { kind: 'whole', source, top: root, needed: all, barred: none, glued: none, wordings: [{ form }] };
}

/** The frames of the subtrees that hold at least `minSalience`. */
export function framesOf(source: Source, reading: Reading, minSalience: number): Frame[] {
  const { syntax, salience } = source;
  const grammar = grammarOf(syntax);
  const frames = [headingFrame(source)];
  for (let top = 0; top < syntax.tokens.length; top++) {
    let held = 0;
    for (let at = syntax.first[top]; at <= syntax.last[top]; at++) held += salience[at];
    if (held < minSalience) continue;
    frames.push(
      nounFrame(source, top, grammar, reading),
      verbFrame(source, top, grammar, reading),
      askingFrame(source, top, grammar),
      ...statementFrames(source, top, grammar, reading),
    );
  }
  return frames.filter((frame) => frame !== undefined);
}
