import { isFinite, isWord } from '../../language/words';
import type { Source } from '../reading/reading';
import type { Form, Frame } from './frame';
import { leansOnContext } from './grammar';

const MAX_WHOLE_TOKENS = 13;

/** The first `length` tokens, as they stand. */
function wholeFrame(source: Source, form: Form, length: number): Frame {
  const { tokens, root } = source.syntax;
  const needed = new Uint8Array(tokens.length).fill(1, 0, length);
  const [barred, glued] = [needed.map((isNeeded) => 1 - isNeeded), new Uint8Array(tokens.length)];
  return { kind: 'whole', source, top: root, needed, barred, glued, wordings: [{ form }], rewrites: new Map() };
}

/** A heading is already a title, whatever the parser makes of it. */
export function headingFrame(source: Source): Frame | undefined {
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
export function sentenceFrame(source: Source): Frame | undefined {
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
