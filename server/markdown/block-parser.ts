import { type BlockParser, type Line, type MarkdownParser, parser, Table } from '@lezer/markdown';
import type { Masked } from './mask/mask';
import type { Span } from './prose';
import { countWhile, endOf, matchAt } from './text';

const DEEPEST_NESTING = 24;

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

const commonParser = parser.configure([
  Table,
  {
    // Masking has dealt with both.
    remove: ['HTMLBlock', 'LinkReference'],
    defineNodes: ['Admonition', 'Footnote'].map((name) => ({ name, block: true, composite: continuesContainer })),
    parseBlock: [
      nestingLimit,
      indentedContainer('Admonition', /(?:!!!|\?\?\?\+?) ?[a-z"].*|===[+!]? ".*|: {1,3}(?=\S)/iy),
      indentedContainer('Footnote', /\[\^[^\][\s]+\]: */y),
    ],
  },
]);

/** The outermost MDX components that wrap blocks. */
function componentsOf({ source, masks }: Masked): Span[] {
  const components: Span[] = [];
  let open: { name: string; start: number; depth: number } | undefined;
  for (const { role, tag, start, end } of masks) {
    if (!tag) continue;
    if (!open && role === 'break' && /[A-Z]/.test(source[start + 1]) && /[a-z]/.test(source[start + 2])) {
      open = { name: tag, start, depth: 0 };
    }
    if (open?.name === tag) open.depth++;
    if (open && tag === `/${open.name}` && --open.depth === 0) {
      components.push({ start: open.start, end });
      open = undefined;
    }
  }
  return components;
}

/** Inside a component, indentation is layout and not code. */
function freeIndentation(components: readonly Span[]): BlockParser {
  return {
    name: 'FreeIndentation',
    before: 'IndentedCode',
    parse({ lineStart }, line) {
      const component = components.at(countWhile(components, ({ end }) => end <= lineStart));
      if (component && component.start < lineStart && line.indent >= line.baseIndent + 4) line.moveBase(line.pos);
      return false;
    },
  };
}

/** A parser of blocks alone: inline content is parsed later, leaf by leaf. */
export function blockParserFor(masked: Masked): MarkdownParser {
  const components = componentsOf(masked);
  const blockParser =
    components.length > 0 ? commonParser.configure({ parseBlock: [freeIndentation(components)] }) : commonParser;
  blockParser.parseInline = () => [];
  return blockParser;
}
