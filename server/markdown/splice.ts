import type { Span } from './prose';

/** Replaces a range with `text`. The splices of one edit are in source order and do not overlap. */
export interface Splice extends Span {
  text: string;
}

export function applySplices(source: string, splices: readonly Splice[]): string {
  let result = '';
  let position = 0;
  for (const { start, end, text } of splices) {
    result += source.slice(position, start) + text;
    position = end;
  }
  return result + source.slice(position);
}

export function inSourceOrder(splices: Splice[]): Splice[] {
  return splices.sort((a, b) => a.start - b.start || a.end - b.end);
}

export function replacement({ start, end }: Span, text: string): Splice {
  return { start, end, text };
}

export function insertion(offset: number, text: string): Splice {
  return { start: offset, end: offset, text };
}
