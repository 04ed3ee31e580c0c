import type { SyntaxNode } from '@lezer/common';
import type { Steps } from '../steps';
import { blockParserFor } from './block-parser';
import { type Masked, masksIn, STRIDE } from './mask/mask';
import type { ProseBlock, Span } from './prose';
import { endOf, setOf, trimmed } from './text';

/** The inline content of one paragraph or heading. */
export interface Leaf extends Span, Pick<ProseBlock, 'kind' | 'level'> {
  /** With a heading's own marks. */
  outer: Span;
  /** Opened by an HTML tag. */
  isHtml: boolean;
  isNested: boolean;
}

export interface Structure {
  leaves: Leaf[];
  /** Code blocks that only the parser can find, such as indented ones. */
  code: Span[];
}

const CONTAINERS = setOf('Blockquote BulletList OrderedList ListItem Admonition');
/** Inline parsing is quadratic at worst, so longer paragraphs are read in parts. */
const LONGEST_LEAF = 8000;

export function* readStructure(masked: Masked): Steps<Structure> {
  const parse = blockParserFor(masked).startParse(masked.text);
  let tree;
  for (let pause = STRIDE; !(tree = parse.advance());) {
    if (parse.parsedPos < pause) continue;
    pause = parse.parsedPos + STRIDE;
    yield;
  }

  const structure: Structure = { leaves: [], code: [] };
  const isOnlyParagraph = tree.topNode.getChildren('Paragraph').length === 1;
  let pause = STRIDE;
  const cursor = tree.cursor();
  for (let enters = true; cursor.next(enters);) {
    const { name, from, to } = cursor;
    enters = CONTAINERS.has(name);
    if (name === 'CodeBlock' || name === 'FencedCode') structure.code.push({ start: from, end: to });
    else if (name.includes('Heading')) addHeading(masked.text, cursor.node, structure.leaves);
    else if (name === 'Paragraph') {
      const leaf = leafOf(cursor.node);
      if (!isOnlyParagraph || leaf.isNested) splitAtBreaks(masked, leaf, structure.leaves);
      else
        for (const span of plainParagraphs(masked.text, leaf))
          splitAtBreaks(masked, { ...leaf, ...span }, structure.leaves);
    }
    if (from < pause) continue;
    pause = from + STRIDE;
    yield;
  }
  return structure;
}

function leafOf(node: SyntaxNode): Leaf {
  let kind: Leaf['kind'] = 'paragraph';
  for (let parent = node.parent; parent && kind !== 'quote'; parent = parent.parent) {
    if (parent.name === 'Blockquote') kind = 'quote';
    else if (parent.name === 'ListItem') kind = 'listItem';
  }
  const { from: start, to: end } = node;
  return { start, end, outer: { start, end }, kind, level: 0, isHtml: false, isNested: !node.parent?.type.isTop };
}

function addHeading(text: string, node: SyntaxNode, leaves: Leaf[]): void {
  const leaf = leafOf(node);
  const { start, end } = headingContent(text, node);
  if (end - start > LONGEST_LEAF) splitLong(text, { ...leaf, start, end }, leaves);
  else
    leaves.push({ ...leaf, start, end, outer: trimmed(text, leaf), kind: 'heading', level: Number(node.name.at(-1)) });
}

/** Text with no blank lines, whose lines are long and end sentences, has one paragraph a line. */
function plainParagraphs(text: string, whole: Span): Span[] {
  const lines = [...text.slice(whole.start, whole.end).matchAll(/[^\n]+/g)];
  const paragraphs = lines.filter(([line]) => line.length > 150 && /[.!?]["'”’)]?\s*$/.test(line.slice(-8)));
  if (paragraphs.length < Math.max(3, lines.length / 2)) return [whole];
  return lines.map((line) => ({ start: whole.start + line.index, end: whole.start + endOf(line) }));
}

function headingContent(text: string, node: SyntaxNode): Span {
  const [first, second] = node.getChildren('HeaderMark');
  if (node.name.startsWith('Setext')) {
    return trimmed(text, { start: node.from, end: text.lastIndexOf('\n', first.from) });
  }
  return trimmed(text, { start: first.to, end: second?.from ?? node.to });
}

/** HTML's block tags divide what the parser took for one paragraph. */
function splitAtBreaks(masked: Masked, paragraph: Leaf, leaves: Leaf[]): void {
  let part = paragraph;
  let { kind } = paragraph;
  const finish = (end: number): void => {
    const span = trimmed(masked.text, { start: part.start, end });
    if (span.start === span.end) return;
    const leaf = { ...part, start: span.start, end: span.end, outer: span };
    if (span.end - span.start <= LONGEST_LEAF) leaves.push(leaf);
    else splitLong(masked.text, { ...leaf, kind, level: 0 }, leaves);
  };
  let inCell = false;
  for (const { role, tag = '', start, end } of masksIn(masked, paragraph)) {
    if (role !== 'break' && role !== 'block') continue;
    if (!inCell) finish(start);
    inCell = tag === 'td' || tag === 'th';
    if (tag === 'li') kind = 'listItem';
    else if (tag === 'blockquote') kind = 'quote';
    else if (tag === '/li' || tag === '/blockquote') kind = paragraph.kind;
    const level = /^h\d$/.test(tag) ? Number(tag[1]) : 0;
    part = { ...paragraph, start: end, kind: level ? 'heading' : kind, level, isHtml: tag !== '' };
  }
  if (!inCell) finish(paragraph.end);
}

/** Cuts after a sentence where there is one, else between words. */
function splitLong(text: string, leaf: Leaf, leaves: Leaf[]): void {
  let { start } = leaf;
  while (leaf.end - start > LONGEST_LEAF) {
    const window = text.slice(start, start + LONGEST_LEAF);
    const cut = /^.{1000,}[.!?]\s/s.exec(window) ?? /^.{1000,}\s/s.exec(window);
    const end = start + (cut?.[0].length ?? LONGEST_LEAF);
    leaves.push({ ...leaf, start, end });
    start = end;
  }
  leaves.push({ ...leaf, start });
}
