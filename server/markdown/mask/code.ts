import { endOf, matchAt } from '../text';
import type { Mask, Scanner } from './scanner';

const LONGEST_RUN = 12;

/** Fenced or inline code. It is found first because nothing inside it opens a comment, a tag or a formula. */
export function maskCode(scanner: Scanner, start: number): Mask {
  const run = matchAt(/`+|~+/y, scanner.text, start)!;
  const opener: Mask = { start, end: endOf(run), role: 'source' };
  if (run[0].length > LONGEST_RUN) return opener;
  return (run[0].length >= 3 && maskFence(scanner, opener)) || maskCodeSpan(scanner, opener) || opener;
}

function maskFence(scanner: Scanner, { start, end }: Mask): Mask | undefined {
  const mark = scanner.text[start];
  const prefix = scanner.prefix(start);
  const info = prefix === undefined ? /[a-z]+ *\n/y : mark === '`' ? /[^`\n]*(?:\n|$)/y : /(?![^~\n]*~~)/y;
  if (!matchAt(info, scanner.text, end)) return undefined;

  const indent = (prefix?.replaceAll('\t', '    ').length ?? 0) + 3;
  const closer = scanner.find(String.raw`^[ \t>]{0,${indent}}${mark}{${end - start},}[ \t]*$`, end);
  const quoteEnd = prefix?.includes('>') ? scanner.find(String.raw`\n(?![ \t]*>)`, end) : undefined;
  const fenceEnd = Math.min(closer?.end ?? Infinity, quoteEnd?.start ?? Infinity);
  if (fenceEnd < Infinity) return { start, end: fenceEnd, role: 'block' };
  // Inside a list item, the parser knows where an unclosed fence ends.
  return prefix === '' ? { start, end: scanner.text.length, role: 'block' } : undefined;
}

function maskCodeSpan(scanner: Scanner, { start, end }: Mask): Mask | undefined {
  if (scanner.text[start] !== '`') return undefined;
  const closer = scanner.findInBlock(`(?<!\`)\`{${end - start}}(?!\`)`, end);
  if (!closer || (scanner.prefix(start) !== undefined && end - start >= 3 && closer.start > scanner.lineEnd(end))) {
    return undefined;
  }
  return { start, end: closer.end, role: 'code', inner: { start: end, end: closer.start } };
}
