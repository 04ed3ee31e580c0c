import type { SyntaxNode } from '@lezer/common';
import { type BlockParser, type Line, parser, Table } from '@lezer/markdown';
import type { Steps } from '../steps';
import { type Masked, masksIn, STRIDE } from './mask/mask';
import type { ProseBlock, Span } from './prose';
import { endOf, matchAt, trimmed } from './text';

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

const DEEPEST_NESTING = 24;
/** Inline parsing is quadratic at worst, so longer paragraphs are read in parts. */
const LONGEST_LEAF = 8000;

/** A block that a marker opens and that holds the lines indented below it. */
function indentedContainer(name: string, marker: RegExp): BlockParser {
  const markerAt = (line: Line): RegExpExecArray | null => matchAt(marker, line.text, line.pos);
  return {
    name,
    before: 'Blockquote',
    endLeaf: (_, line) => markerAt(line) !== null,
    parse(context, line) {
      const match = markerAt(line);
      if (!match) return false;
      context.startComposite(name, line.pos);
      line.moveBase(endOf(match));
      return null;
    },
  };
}

function continuesContainer(_: unknown, line: Line): boolean {
  if (line.next >= 0 && line.indent < line.baseIndent + 4) return false;
  line.moveBaseColumn(line.baseIndent + 4);
  return true;
}

const nestingLimit: BlockParser = {
  name: 'NestingLimit',
  before: 'FencedCode',
  parse(context, line) {
    if (context.depth <= DEEPEST_NESTING) return false;
    const start = endOf(matchAt(/[-+*>\s]*/y, line.text, line.pos)!);
    context.addElement(context.elt('Paragraph', context.lineStart + start, context.lineStart + line.text.length));
    context.nextLine();
    return true;
  },
};

const blockParser = parser.configure([
  Table,
  {
    // Masking has dealt with HTML and link definitions, and inline content is parsed leaf by leaf.
    remove: 'HTMLBlock LinkReference Escape Entity InlineCode HTMLTag Emphasis HardBreak Link Image LinkEnd'.split(' '),
    defineNodes: ['Admonition', 'Footnote'].map((name) => ({ name, block: true, composite: continuesContainer })),
    parseBlock: [
      nestingLimit,
      indentedContainer('Admonition', /(?:!!!|\?\?\?\+?) ?[a-z"].*|===[+!]? ".*|: {1,3}(?=\S)/iy),
      indentedContainer('Footnote', /\[\^[^\][\s]+\]: */y),
    ],
  },
]);

export function* readStructure(masked: Masked): Steps<Structure> {
  const parse = blockParser.startParse(masked.text);
  let tree;
  for (let pause = STRIDE; !(tree = parse.advance());) {
    if (parse.parsedPos < pause) continue;
    pause = parse.parsedPos + STRIDE;
    yield;
  }

  const structure: Structure = { leaves: [], code: [] };
  let pause = STRIDE;
  function* visit(parent: SyntaxNode, kind: Leaf['kind']): Steps<void> {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      const { name } = node;
      const outer = { start: node.from, end: node.to };
      const isNested = !parent.type.isTop;
      if (name === 'Paragraph') {
        splitAtBreaks(masked, { ...outer, outer, kind, level: 0, isHtml: false, isNested }, structure.leaves);
      } else if (name.includes('Heading')) {
        const level = Number(name.at(-1));
        const content = headingContent(masked.text, node);
        const heading: Leaf = {
          ...content,
          outer: trimmed(masked.text, outer),
          kind: 'heading',
          level,
          isHtml: false,
          isNested,
        };
        if (content.end - content.start <= LONGEST_LEAF) structure.leaves.push(heading);
        else splitLong(masked.text, { ...heading, kind, level: 0 }, structure.leaves);
      } else if (name === 'CodeBlock' || name === 'FencedCode') structure.code.push(outer);
      else if (name === 'Blockquote') yield* visit(node, 'quote');
      else if (name === 'ListItem') yield* visit(node, kind === 'quote' ? kind : 'listItem');
      else if (name.endsWith('List') || name === 'Admonition') yield* visit(node, kind);
      if (outer.end < pause) continue;
      pause = outer.end + STRIDE;
      yield;
    }
  }
  yield* visit(tree.topNode, 'paragraph');
  return structure;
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
  const finish = (end: number): void => {
    const span = trimmed(masked.text, { start: part.start, end });
    if (span.start < span.end) splitLong(masked.text, { ...part, ...span, outer: span }, leaves);
  };
  let { kind } = paragraph;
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
