import type { Steps } from '../../steps';
import { HOLE, type Span } from '../prose';
import { countWhile, matchAt } from '../text';
import { maskCode } from './code';
import { maskAngles } from './html';
import { maskMarker } from './markers';
import { maskBackslash, maskDollarMath } from './math';
import { type Mask, Scanner } from './scanner';
import { maskBraces, maskModuleStatement } from './templates';

/** A text as plain Markdown, with every offset unchanged. */
export interface Masked {
  source: string;
  /** Has `\n` line ends, and filler where `masks` stand. */
  text: string;
  masks: Mask[];
}

/** Long work yields after about this many characters. */
export const STRIDE = 1 << 14;

const OPENER =
  /[`<{$\\[|]|~~~|%%|[!*^]\[|!READMORE|READMORE(?= *$)|::|\+[-=:]|--8<|^(?:\/\/\/|@@|@def |import\s|export\s)/gm;

const MASKERS: Record<string, typeof maskMarker> = {
  '`': maskCode,
  '~': maskCode,
  '<': maskAngles,
  '{': maskBraces,
  $: maskDollarMath,
  '\\': maskBackslash,
  i: maskModuleStatement,
  e: maskModuleStatement,
};

/** Hides the front matter, which ends at `bodyStart`, and all that is not plain Markdown in the body. */
export function* maskSource(source: string, bodyStart: number): Steps<Masked> {
  const body = source
    .slice(bodyStart)
    .replaceAll('\r\n', ' \n')
    .replaceAll('\r', '\n')
    // A no-break space after `#` or `-` is a slip of the hand. At the start of a line it indents prose, not code.
    .replace(/[\u00A0\u202F](?<=\S.)/g, ' ');
  const scanner = new Scanner(bodyStart > 0 ? `${' '.repeat(bodyStart - 1)}\n${body}` : body);
  const masks: Mask[] = [];
  let text = '';
  let pause = STRIDE;
  for (let position = bodyStart, opener; (opener = matchAt(OPENER, scanner.text, position));) {
    const mask = (MASKERS[opener[0][0]] ?? maskMarker)(scanner, opener.index);
    position = Math.max(mask?.end ?? 0, opener.index + 1);
    if (mask && mask.role !== 'source') {
      // Spaces make a blank line. Elsewhere they could turn what follows into indented code.
      const filler = mask.role === 'block' && scanner.standsAlone(mask) ? ' ' : HOLE;
      text += scanner.text.slice(text.length, mask.start) + filler.repeat(mask.end - mask.start);
      masks.push(mask);
    }
    if (position > pause) {
      pause = position + STRIDE;
      yield;
    }
  }
  return { source, text: text + scanner.text.slice(text.length), masks };
}

export function masksIn({ masks }: Masked, { start, end }: Span): Mask[] {
  return masks.slice(
    countWhile(masks, (mask) => mask.start < start),
    countWhile(masks, (mask) => mask.end <= end),
  );
}
