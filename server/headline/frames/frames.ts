import { isWord } from '../../language/words';
import type { Reading, Source } from '../reading/reading';
import { askingFrame, statementFrames } from './clause-frames';
import type { Frame } from './frame';
import { grammarOf } from './grammar';
import { nounFrame } from './noun-frames';
import { verbFrame } from './verb-frames';

/** A subtree with less than this share of the best sentence's salience is not worth a search. */
const MIN_SALIENCE_SHARE = 0.22;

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

/** A writer who steers may want what is not salient, so `isSteered` searches every subtree. */
export function framesOf(source: Source, reading: Reading, isSteered = false): Frame[] {
  const { syntax, salience } = source;
  const grammar = grammarOf(syntax);
  const frames = [headingFrame(source)];
  for (let top = 0; top < syntax.tokens.length; top++) {
    let held = 0;
    for (let at = syntax.first[top]; at <= syntax.last[top]; at++) held += salience[at];
    if (!isSteered && held < MIN_SALIENCE_SHARE * reading.topicSalience) continue;
    frames.push(
      nounFrame(source, top, grammar, reading),
      verbFrame(source, top, grammar, reading),
      askingFrame(source, top, grammar),
      ...statementFrames(source, top, grammar, reading),
    );
  }
  return frames.filter((frame) => frame !== undefined);
}
