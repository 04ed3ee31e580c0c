import type { SyntaxNode } from '@lezer/common';
import { type InlineParser, parser, Strikethrough } from '@lezer/markdown';
import { decodeHTMLStrict } from 'entities/decode';
import { type Masked, masksIn } from './mask/mask';
import type { Mask } from './mask/scanner';
import { HOLE, type InlineMark, type Span } from './prose';
import { Draft } from './source-map';
import { inSourceOrder, type Splice } from './splice';
import { matchAt } from './text';

/** `prose` keeps only words. `label` keeps all that a reader sees, as a title needs. */
export type Purpose = 'prose' | 'label';

export interface Inline {
  draft: Draft;
  /** Ranges of the draft's first text. */
  marks: InlineMark[];
}

const PLAIN_TEXT = /[^*_[\]\\&~!]+/y;

/** Lezer would offer each character to every inline parser in turn. */
const skipPlainText: InlineParser = {
  name: 'PlainText',
  before: 'Escape',
  parse({ text, offset }, _next, position) {
    PLAIN_TEXT.lastIndex = position - offset;
    return PLAIN_TEXT.test(text) ? offset + PLAIN_TEXT.lastIndex : -1;
  },
};

const inlineParser = parser.configure([
  Strikethrough,
  {
    remove: `LinkReference IndentedCode FencedCode Blockquote HorizontalRule BulletList OrderedList ATXHeading HTMLBlock
      SetextHeading InlineCode HTMLTag HardBreak`.split(/\s+/),
    parseInline: [skipPlainText],
  },
]);

const TAG_MARKS = new Map<string, InlineMark['kind']>([
  ['a', 'link'],
  ...['em', 'i', 'strong', 'b'].map((tag) => [tag, 'emphasis'] as const),
]);
const WORD_LIKE_CODE = /^\s*(\.?[\p{L}\p{M}\d]+(?:(?:[._-]|::)[\p{L}\p{M}\d]+)*(?:\+\+|#)?)(?:\(\))?\s*$/u;
/** An address that CommonMark rejects for its spaces, but that the writer's own renderer may accept. */
const LOOSE_ADDRESS = /(?: (?=\(https?:)|(?=\([^()]{0,300}[/#.\uFFFC]))\([^()]{0,500}\)/y;
const LONGEST_CODE_WORD = 32;

/** Takes the inline markup out of a range of the source. */
export function readInline(masked: Masked, span: Span, purpose: Purpose): Inline {
  // Quote marks that open a continuation line belong to the block.
  const text = masked.text.slice(span.start, span.end).replace(/\n[ \t>]*/g, (gap) => ' '.repeat(gap.length));
  const splices: Splice[] = [];
  const marks: InlineMark[] = [];
  if (/[*_[\\&~]/.test(text)) readMarkup(text, purpose, splices, marks);

  const opened = new Map<string, number>();
  for (const mask of masksIn(masked, span)) {
    const start = mask.start - span.start;
    const end = mask.end - span.start;
    const shown = visiblePart(masked.source, mask, purpose);
    if (typeof shown === 'string') splices.push({ start, end, text: shown });
    else {
      const inner = { start: shown.start - span.start, end: shown.end - span.start };
      splices.push(
        { start, end: inner.start, text: '' },
        { ...inner, text: masked.source.slice(shown.start, shown.end) },
        { start: inner.end, end, text: '' },
      );
      marks.push({ ...inner, kind: mask.role === 'code' ? 'code' : 'link' });
    }
    const name = mask.tag?.replace('/', '') ?? '';
    const kind = TAG_MARKS.get(name);
    if (kind && name === mask.tag) opened.set(name, end);
    else if (kind && opened.has(name)) marks.push({ start: opened.get(name)!, end: start, kind });
  }

  const draft = new Draft(text);
  draft.apply(outermost(splices));
  return { draft, marks };
}

/** A range of the source, or other text to show in its place. */
function visiblePart(source: string, mask: Mask, purpose: Purpose): Span | string {
  const { role, inner } = mask;
  if (!inner) {
    if (role === 'hole') return purpose === 'label' ? source.slice(mask.start, mask.end) : HOLE;
    return role === 'hidden' ? '' : ' ';
  }
  if (role === 'text' || purpose === 'label') return inner;
  const code = source.slice(inner.start, inner.end);
  const word = code.length < 4 * LONGEST_CODE_WORD ? WORD_LIKE_CODE.exec(code)?.[1] : undefined;
  if (!word || word.length > LONGEST_CODE_WORD || word.includes('::')) return HOLE;
  const start = inner.start + code.indexOf(word);
  return { start, end: start + word.length };
}

function readMarkup(text: string, purpose: Purpose, splices: Splice[], marks: InlineMark[]): void {
  const put = (start: number, end: number, shown = ''): void => void splices.push({ start, end, text: shown });
  const readLink = (link: SyntaxNode): boolean => {
    const { from, to } = link;
    const close = link.getChildren('LinkMark')[1];
    const isBare = close.to === to;
    if (isBare && purpose === 'label') return true;
    const isCitation =
      purpose === 'prose' && /^\[\\?\[?\d{1,3}(?:[-,] ?\d+)*\\?\]?\]$/.test(text.slice(from, close.to));
    const isIndex = isBare && /\w/.test(text.charAt(from - 1)) && text[to] !== '(';
    if (isCitation && (isBare || !/\w /.test(text.slice(Math.max(0, from - 2), from)))) put(from, to);
    else if (isIndex) put(from, to, HOLE);
    else {
      put(from, from + 1);
      put(close.from, to + ((isBare && matchAt(LOOSE_ADDRESS, text, to)?.[0].length) || 0));
      marks.push({ start: from + 1, end: close.from, kind: 'link' });
      return true;
    }
    return false;
  };
  inlineParser.parse(text).iterate({
    enter(cursor) {
      const { name, from, to } = cursor;
      if (name === 'Link') return readLink(cursor.node);
      if (name === 'Image' || (name === 'Strikethrough' && purpose === 'prose')) {
        put(from, to);
        return false;
      }
      if (name === 'Escape') put(from, from + 1);
      else if (name === 'Entity') put(from, to, decodeHTMLStrict(text.slice(from, to)));
      else if (name === 'EmphasisMark' || name === 'StrikethroughMark') put(from, to);
      else if (name.endsWith('Emphasis')) marks.push({ start: from, end: to, kind: 'emphasis' });
      return true;
    },
  });
}

/** Drops the splices that lie inside another, such as a template in a link's address. */
function outermost(splices: Splice[]): Splice[] {
  let end = 0;
  return inSourceOrder(splices).filter((splice) => {
    if (splice.start < end) return false;
    end = splice.end;
    return true;
  });
}
