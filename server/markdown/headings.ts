import type { Heading } from './document';
import { readInline } from './inline';
import { type Masked, masksIn } from './mask/mask';
import type { Span } from './prose';
import type { Leaf } from './structure';
import { oneLine, trimmed } from './text';

export function isTemplate(source: string): boolean {
  return /\{\{|\{%|<%|\$\{|`r |^\{[\w.]+\}$/.test(source);
}

/** Its section runs to the end of the text until `closeSections` has seen the headings after it. */
export function readHeading(masked: Masked, leaf: Leaf): Heading {
  const { source } = masked;
  const span = wordsOf(masked, leaf);
  const masks = masksIn(masked, leaf);
  const sourceOf = ({ start, end }: Span): string => source.slice(start, end);
  return {
    kind: 'heading',
    text: oneLine(readInline(masked, span, 'label').draft.text),
    span,
    outer: leaf.outer,
    isTemplate: masks.some(
      (mask) =>
        (mask.role === 'hole' && /^\{[{%]|^<%|^\{\w+\.[\w.]+\}/.test(sourceOf(mask))) ||
        (mask.role === 'code' && sourceOf(mask).startsWith('`r ')),
    ),
    level: leaf.level,
    isHtml: leaf.isHtml,
    hasId: masks.some((mask) => mask.role === 'hidden' && /^\\?\{[^#]*#/.test(sourceOf(mask))),
    section: { start: leaf.outer.end, end: source.length },
  };
}

/** Ids, anchors, comments, logos and badges at either end are not the heading's words, and survive an edit. */
function wordsOf(masked: Masked, leaf: Leaf): Span {
  const { text, source } = masked;
  const ornaments: Span[] = masksIn(masked, leaf).filter(
    ({ role, tag, start }) =>
      role === 'hidden' && (tag ? tag === 'img' : /^(?:\{(?!%|\{)|[<\\[^%])/.test(source.slice(start, start + 2))),
  );
  for (const image of text.slice(leaf.start, leaf.end).matchAll(IMAGE)) {
    ornaments.push({ start: leaf.start + image.index, end: leaf.start + image.index + image[0].length });
  }
  let span: Span = { start: leaf.start, end: leaf.end };
  for (const { start, end } of ornaments.sort((a, b) => b.end - a.end)) {
    if (end === span.end && start >= span.start) span = trimmed(text, { start: span.start, end: start });
  }
  for (const { start, end } of ornaments.sort((a, b) => a.start - b.start)) {
    if (start === span.start && end <= span.end) span = trimmed(text, { start: end, end: span.end });
  }
  // `# Title ## {#id}` hides its closing marks from the parser.
  const closing = span.end < leaf.end ? /\s#+$/.exec(text.slice(span.start, span.end)) : null;
  return closing ? trimmed(text, { start: span.start, end: span.start + closing.index }) : span;
}

const IMAGE = /\[!\[[^[\]]*\]\([^()]*\)\]\([^()]*\)|(?<![[\\])!\[[^[\]]*\]\([^()]*\)/g;

export function closeSections(headings: readonly Heading[]): void {
  const open: Heading[] = [];
  for (const heading of headings) {
    while (open.length > 0 && open.at(-1)!.level >= heading.level) open.pop()!.section.end = heading.outer.start;
    open.push(heading);
  }
}
