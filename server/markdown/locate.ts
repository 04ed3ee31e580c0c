import type { Heading, MarkdownDocument, Tag, Title } from './document';
import { locateFrontMatter } from './front-matter/locate';
import type { ProseBlock, Span } from './prose';
import { sourceSpan } from './source-map';
import { countWhile, lineEnd, lineStart, matchAt, touches } from './text';

/**
 * False if `offset` is certainly on no title, heading or front matter. It looks only at the top of the text and the
 * lines around `offset`, so an editor can ask on every keystroke. A true may be wrong, as for a comment in a code block.
 */
export function mayBeOnTitleOrHeading(text: string, offset: number): boolean {
  const start = lineStart(text, offset);
  const line = text.slice(start, lineEnd(text, offset));
  if (/^[-+*>\d.)\s]*#{1,6}(?:\s|$)|<\/?h[1-6]/i.test(line)) return true;
  const underlined = /(?:[^\r\n]*\S[ \t]*(?:\r\n?|\n)){0,3}[ \t>]*(?:=+|-+)[ \t]*(?![^\r\n])/y;
  if (matchAt(underlined, text.slice(start, start + 2000), 0)) return true;
  return offset <= (locateFrontMatter(text)?.content.end ?? -1);
}

/** Anywhere on its lines counts. */
function isOn(text: string, { outer }: Title, offset: number): boolean {
  return touches({ start: lineStart(text, outer.start), end: lineEnd(text, outer.end) }, offset);
}

export function titleAt({ text, titles }: MarkdownDocument, offset: number): Title | undefined {
  return titles.find((title) => isOn(text, title, offset));
}

/** The heading at `offset`, unless it is the title. */
export function headingAt({ text, titles, headings }: MarkdownDocument, offset: number): Heading | undefined {
  const next = countWhile(headings, ({ outer }) => outer.end < offset);
  return [headings[next], headings[next - 1]].find(
    (heading) => heading && !titles.includes(heading) && isOn(text, heading, offset),
  );
}

/** The heading of the innermost section that holds `offset`. The title opens no section. */
export function sectionAt(document: MarkdownDocument, offset: number): Heading | undefined {
  const above = document.headings.findLast(({ outer }) => outer.start <= offset);
  return headingAt(document, offset) ?? (above && !document.titles.includes(above) ? above : undefined);
}

export function tagAt({ tags }: MarkdownDocument, offset: number): Tag | undefined {
  return tags.find(({ span }) => touches(span, offset));
}

/** The prose of a section or a selection. A block that `span` cuts keeps the whole words inside it. */
export function blocksIn({ blocks }: MarkdownDocument, span: Span): ProseBlock[] {
  return blocks
    .slice(
      countWhile(blocks, (block) => block.span.end <= span.start),
      countWhile(blocks, (block) => block.span.start < span.end),
    )
    .flatMap((block) => (span.start <= block.span.start && block.span.end <= span.end ? block : clip(block, span)));
}

function clip(block: ProseBlock, span: Span): ProseBlock[] {
  const words = [...block.text.matchAll(/\S+/g)].filter((word) => {
    const length = word[0].search(/(?<=\S)[.,;:!?"')]*$/);
    const { start, end } = sourceSpan(block, word.index, word.index + length);
    return span.start <= start && end <= span.end;
  });
  if (words.length === 0) return [];
  const start = words[0].index;
  const end = words.at(-1)!.index + words.at(-1)![0].length;
  const marks = block.marks
    .filter((mark) => mark.end > start && mark.start < end)
    .map((mark) => ({ ...mark, start: Math.max(mark.start, start) - start, end: Math.min(mark.end, end) - start }));
  const cut = { before: { start: 0, end: start }, after: { start: 0, end: 0 } };
  return [{ ...block, text: block.text.slice(start, end), marks, rounds: [...(block.rounds ?? []), [cut]] }];
}
