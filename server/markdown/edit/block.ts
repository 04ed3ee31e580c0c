import { insertion, type Splice } from '../splice';
import { lineBreakOf, matchAt } from '../text';

/** Inserts a block at the start of a line or the end of the text, with a blank line after it. */
export function blockInsertion(text: string, offset: number, block: string): Splice {
  const eol = lineBreakOf(text);
  const before = offset > 0 && !/[\r\n\uFEFF]/.test(text[offset - 1]) ? eol : '';
  const isBlankNext = matchAt(/[ \t]*(?:[\r\n]|$)/y, text, offset) !== null;
  return insertion(offset, before + block + eol + (isBlankNext ? '' : eol));
}
