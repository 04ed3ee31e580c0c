import { readInline } from './inline';
import { type Masked } from './mask/mask';
import { HOLE, type InlineMark, type ProseBlock } from './prose';
import type { Leaf } from './structure';
import { trimmed } from './text';
import { tidy } from './tidy';

const CREDIT =
  /^\(?(?:(?:(?:cover|header|featured?|title|lead|hero) )?(?:photo(?:graph)?|image|picture|illustration)s?(?: (?:by|credits?|source|courtesy|via)\b|:)|(?:figure|fig\.) ?\d+[.:])/i;
const LICENCE_LINE = /^(?:\S+ ){0,12}\(?CC[ -]?(?:BY[A-Z -]*|0 ?)(?:\d\.\d)?\)?\.?$/;
const LONGEST_CAPTION = 300;

/** The prose of a leaf, if it has any. */
export function readBlock(masked: Masked, leaf: Leaf): ProseBlock | undefined {
  const { draft, marks: sourceMarks } = readInline(masked, leaf, 'prose');
  tidy(draft);
  const { text, rounds } = draft;
  if (!/[\p{L}\p{N}]/u.test(text) || isMostlyHoles(text)) return undefined;

  const marks = sourceMarks
    .map((mark): InlineMark => ({ ...trimmed(text, draft.follow(mark)), kind: mark.kind }))
    .filter(({ start, end }) => start < end)
    .sort((a, b) => a.start - b.start);
  const block = { kind: leaf.kind, level: leaf.level, text, marks, span: { start: leaf.start, end: leaf.end }, rounds };
  return isCaption(masked.source, block) ? undefined : block;
}

/** Code that was pasted without a fence. */
function isMostlyHoles(text: string): boolean {
  if (!text.includes(HOLE)) return false;
  const holes = text.split(HOLE).length - 1;
  return holes >= 3 && holes > (text.match(/\p{L}{2,}/gu)?.length ?? 0);
}

/** A credit line, or italics that share a paragraph with the image above them. */
function isCaption(source: string, { kind, text, marks, span }: ProseBlock): boolean {
  if (kind === 'heading' || text.length > LONGEST_CAPTION) return false;
  if (CREDIT.test(text) || (/^\(|, CC/.test(text) && LICENCE_LINE.test(text))) return true;
  return (
    marks.some((mark) => mark.kind === 'emphasis' && mark.start === 0 && mark.end >= text.length - 1) &&
    /^\[?!\[|^<img/.test(source.slice(span.start, span.start + 4))
  );
}
