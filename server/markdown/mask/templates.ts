import { endOf, lineStart, matchAt, setOf } from '../text';
import type { Mask, Scanner } from './scanner';

/** Paired tags whose content is not prose. */
const OPAQUE = setOf(`
  highlight code codeblock code-block code-toggle sourcecode prism terminal console output comment capture set macro
  mermaid graphviz plantuml goat chart math katex latex figure caption table gallery script style css js javascript
`);
const BRANCHES = setOf('else elif elsif elseif when assign break continue');

const TAG = /(\{%|\{\{[<%])[-+]?\s*(\/\s*|end)?([\w/-]*)/y;
const ATTRIBUTES =
  /\{(?::[^{}\n]{0,300}|-| ?[#.][a-z][^{}\n]{0,300}| ?#[\w-]+ ?|=\w+| ?[\w-]+=[^{}\n]{1,300})\}(?!\})/iy;

/** Liquid, Nunjucks, Hugo and Markdoc tags, template and MDX comments, and attribute lists. */
export function maskBraces(scanner: Scanner, start: number): Mask | undefined {
  const { text } = scanner;
  const tag = matchAt(TAG, text, start);
  if (tag) return maskTemplateTag(scanner, tag);
  if (text[start + 1] === '{') {
    const end = scanner.findInBlock(String.raw`\}\}\}?`, start)?.end ?? scanner.lineEnd(start);
    return { start, end, role: 'hole' };
  }
  return (
    maskBetween(scanner, start, /\{\s?\/\*/y, String.raw`\*/\s?\}`) ??
    maskBetween(scanner, start, /\{::comment\}/y, String.raw`\{:/\w*\}`) ??
    scanner.mask(ATTRIBUTES, start, 'hidden') ??
    maskBetween(scanner, start, /\{#/y, String.raw`#\}`) ??
    maskExpression(scanner, start)
  );
}

/** A comment, which may hold blank lines. */
export function maskBetween(scanner: Scanner, start: number, opener: RegExp, closer: string): Mask | undefined {
  const opened = matchAt(opener, scanner.text, start);
  const end = opened && scanner.find(closer, endOf(opened))?.end;
  if (!end) return undefined;
  return { start, end, role: scanner.standsAlone({ start, end }) ? 'block' : 'hidden' };
}

function maskTemplateTag(scanner: Scanner, tag: RegExpExecArray): Mask {
  const [, opener, closes] = tag;
  const start = tag.index;
  const name = tag[3].toLowerCase();
  const closer = opener === '{%' ? String.raw`%\}` : String.raw`[>%]\s?\}\}`;
  const close = scanner.find(closer, start + 2);
  const next = scanner.find(String.raw`^\{(?:%|\{[<%])`, start + 2);
  // A half-typed tag must not borrow the end of the next one.
  const isWhole = close && (close.start < scanner.paragraphEnd(start) || !next || close.start < next.start);
  const end = isWhole ? close.end : scanner.lineEnd(start);

  if (!closes && OPAQUE.has(name)) {
    const last = scanner.find(String.raw`\{(?:%|\{[<%])-?\s*(?:end|/\s*)${name}\s*-?[>%]\}\}?`, end);
    const again = scanner.find(String.raw`\{(?:%|\{[<%])-?\s*${name}\s`, end);
    if (last && !(again && again.start < last.start)) {
      const whole = { start, end: last.end };
      return { ...whole, role: scanner.standsAlone(whole) ? 'block' : name === 'comment' ? 'hidden' : 'hole' };
    }
  }
  if (!closes && !BRANCHES.has(name) && !scanner.isEverClosed(name)) return { start, end, role: 'hole' };
  return { start, end, role: scanner.standsAlone({ start, end }) ? 'break' : 'hidden' };
}

/** An MDX expression, or other code in braces. */
function maskExpression(scanner: Scanner, start: number): Mask | undefined {
  if (!scanner.findInBlock(String.raw`\}`, start)) return undefined;
  const end = endOfBraces(scanner, start);
  return { start, end, role: /^\{(['"]) \1\}$/.test(scanner.text.slice(start, end)) ? 'space' : 'hole' };
}

/** After the matching brace. Unmatched braces end at the first blank line that no indented line follows. */
export function endOfBraces(scanner: Scanner, start: number): number {
  let depth = 0;
  let end = start;
  do {
    const next = matchAt(/[{}]|\n[ \t]*\n(?![\s}\])])/g, scanner.text, end);
    if (!next || next[0].length > 1) return next?.index ?? scanner.text.length;
    depth += next[0] === '{' ? 1 : -1;
    end = endOf(next);
  } while (depth > 0);
  return end;
}

/** An MDX `import` or `export`, but not a sentence that wraps before one of those words. */
export function maskModuleStatement(scanner: Scanner, start: number): Mask | undefined {
  const statement =
    /import +(?:['"]\S+['"];? *(?!.)|\* as |\{(?![{%])|type\s+\{|[\w$]+\s*,\s*[{*]|[\w$]+\s+from\s+['"])|export +(?:\* +(?:from|as) |\{(?![{%])|default\s+[\w({[]|(?:const|let|var)\s+[\w${[]+.{0,80}=|(?:async\s+)?function\s*\w*\(|class\s+[A-Z])/y;
  const { text } = scanner;
  if (!matchAt(statement, text, start)) return undefined;
  const followsWords = start > 0 && /^\s*[^\s#<]/.test(text.slice(lineStart(text, start - 1), start));
  if (followsWords && !matchAt(/import .{1,200} from ['"]/y, text, start)) return undefined;
  const next = scanner.find(String.raw`\n[ \t]*\n(?![\s}\])])|\n(?=#{1,6} )`, start);
  return { start, end: next?.start ?? text.length, role: 'block' };
}
