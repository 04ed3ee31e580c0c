import type { Span } from './prose';

let graphemes: Intl.Segmenter | undefined;

/** The length that a reader sees: an emoji or an accented letter counts once. */
export function graphemeLength(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  graphemes ??= new Intl.Segmenter();
  return [...graphemes.segment(text)].length;
}

/** Without line breaks, control characters or doubled spaces. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ').trim();
}

export function lineBreakOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

/** After the byte order mark, if there is one. Anywhere else, U+FEFF is a character like any other. */
export const textStart = (text: string): number => Number(text.startsWith('\uFEFF'));

export function lineStart(text: string, offset: number): number {
  const first = textStart(text);
  while (offset > first && !'\n\r'.includes(text[offset - 1])) offset--;
  return offset;
}

/** Before the line break. */
export function lineEnd(text: string, offset: number): number {
  return offset + (matchAt(/[^\r\n]*/y, text, offset)?.[0].length ?? 0);
}

/** Runs a sticky or global pattern from `offset`. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

export function endOf(match: RegExpExecArray): number {
  return match.index + match[0].length;
}

export function trimmed(text: string, { start, end }: Span): Span {
  const slice = text.slice(start, end);
  const length = slice.trim().length;
  if (length > 0) start += slice.length - slice.trimStart().length;
  return { start, end: start + length };
}

/** A cursor at either edge counts. */
export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

/** How many of the sorted `items` pass a test that the first ones pass and the rest fail. */
export function countWhile<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function setOf(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}
