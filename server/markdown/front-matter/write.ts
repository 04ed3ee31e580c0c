import type { MarkdownDocument } from '../document';
import { insertion, replacement, type Splice } from '../splice';
import { lineBreakOf, lineEnd, lineStart, trimmed, textStart } from '../text';
import { TAXONOMIES } from './toml';
import type { FrontMatter, Value } from './types';

type Kind = FrontMatter['kind'];

/** YAML 1.1 reads these as booleans, nulls or numbers. */
const YAML_KEYWORD = /^(?:y|n|yes|no|on|off|true|false|null|e[-+]?\d+)$/i;

function isPlainYaml(text: string, inBrackets: boolean): boolean {
  const startsAsWords = /^(?:\p{L}|\d[\w.]* \p{L}{2})/u.test(text) && !YAML_KEYWORD.test(text);
  return startsAsWords && !/:\s|:$|\s#/.test(text) && !(inBrackets && /[,:?[\]{}]/.test(text));
}

/** Source for one line of text, in the given quotes if they can hold it. */
export function scalar(kind: Kind, text: string, quote: Value['quote'] = '', inBrackets = false): string {
  const doubleQuoted = JSON.stringify(text);
  if (kind === 'pelican' || quote === '|') return text;
  if (kind === 'yaml') {
    if (quote === "'") return `'${text.replaceAll("'", "''")}'`;
    return quote === '' && isPlainYaml(text, inBrackets) ? text : doubleQuoted;
  }
  if (kind === 'toml' && quote.startsWith("'") && !text.includes(quote) && !text.endsWith("'")) {
    return quote + text + quote;
  }
  return kind === 'toml' && quote === '"""' ? `""${doubleQuoted}""` : doubleQuoted;
}

/** Puts `source` in a value's place, with the spaces that a bare key or a comment beside it needs. */
export function replaceValue(text: string, { span, quote, items }: Value, source: string): Splice {
  // A list with dashes need not be indented, but what takes its place must follow the key.
  if (items && text[span.start] === '-')
    return replacement({ ...span, start: text.slice(0, span.start).trimEnd().length }, ` ${source}`);
  if (quote === '|') {
    // Without the `-`, the value would end in a line break.
    const [, style, indent, rest] = /^(.)[-+]?(\d?)[-+]?(.*\s*)/.exec(text.slice(span.start, span.end))!;
    return replacement(span, `${style}${indent}-${rest}${source}`);
  }
  const isAfterKey = /[:=]/.test(text[span.start - 1]) && text[span.start - 2] !== '"';
  if (span.start < span.end) {
    return replacement(span, isAfterKey && text[span.start - 1] === ':' ? ` ${source}` : source);
  }
  const rest = text.slice(span.end, lineEnd(text, span.end));
  if (isAfterKey && /^[ \t]+$/.test(rest)) return insertion(span.end + 1, source);
  return insertion(span.end, (/\s/.test(text[span.start - 1]) ? '' : ' ') + source + (rest.startsWith('#') ? ' ' : ''));
}

/** Adds a top-level key, and YAML front matter to hold it if there is none. */
export function addField(document: MarkdownDocument, key: string, source: string, place: 'first' | 'last'): Splice[] {
  const { text, frontMatter } = document;
  const eol = lineBreakOf(text);
  if (!frontMatter) {
    const start = textStart(text);
    const gap = /^[\r\n]|^$/.test(text.charAt(start)) ? '' : eol;
    return [insertion(start, `---${eol}${key}: ${source}${eol}---${eol}${gap}`)];
  }
  const { kind, content } = frontMatter;
  if (kind === 'script') return [];
  const fields = frontMatter.fields.filter((field) => !field.key.startsWith(`${TAXONOMIES}.`));
  if (kind === 'json') {
    const afterBrace = text.indexOf('{', content.start) + 1;
    const gap = /^\s*/.exec(text.slice(afterBrace, content.end))![0];
    const entry = `${JSON.stringify(key)}: ${source}`;
    if (fields.length === 0) return [insertion(afterBrace, entry)];
    if (place === 'first') return [insertion(afterBrace, `${gap}${entry},${gap ? '' : ' '}`)];
    return [insertion(fields.at(-1)!.value.span.end, `,${gap || ' '}${entry}`)];
  }

  const first = fields.at(0);
  const indent = first ? /^[ \t]*/.exec(text.slice(lineStart(text, first.start), content.end))![0] : '';
  const isCapitalised = kind === 'pelican' && /^[A-Z]/.test(first?.key ?? '');
  const name = isCapitalised ? key[0].toUpperCase() + key.slice(1) : /^[\w-]+$/.test(key) ? key : JSON.stringify(key);
  const line = `${indent}${name}${kind === 'toml' ? ' =' : ':'} ${source}`;
  if (!first) {
    // YAML would take stray indented lines below the key for more of its value.
    const offset = kind === 'toml' ? content.start : content.end;
    return [insertion(offset, (lineStart(text, offset) < offset ? eol : '') + line + eol)];
  }
  if (place === 'first') return [insertion(lineStart(text, first.start), line + eol)];
  // In TOML, a key at the very end would join the last table.
  const last = kind === 'toml' ? fields.at(-1)!.value.span.end : trimmed(text, content).end;
  return [insertion(lineEnd(text, last), eol + line)];
}
