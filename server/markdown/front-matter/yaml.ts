import { isMap, isScalar, isSeq, type Pair, type ParsedNode, parseDocument } from 'yaml';
import type { Span } from '../prose';
import { trimmed } from '../text';
import { brokenValue, fieldsByLine, rawValue } from './lines';
import { JSON_TOKEN } from './locate';
import type { Field, Value } from './types';

type Entry = Pair<ParsedNode, ParsedNode | null>;

const KEY = /("[^"\r\n]*"|'[^'\r\n]*'|[^\s#:"'-][^:\r\n]{0,80})[ \t]*:(?!\/\/)/.source;
/** Jekyll lets a quoted value run on over lines that are not indented, and that may look like keys. */
const QUOTED = /[ \t]*(?:"(?:[^"\\]|\\[^]){0,4000}"|'(?:[^']|''){0,4000}')(?=[ \t]*(?:#|$))/.source;

export function yamlFields(text: string, content: Span): Field[] {
  const indent = new RegExp(`^( *)${KEY}`, 'm').exec(text.slice(content.start, content.end))?.[1] ?? '';
  return fieldsByLine(text, content, new RegExp(`^${indent}${KEY}(${QUOTED})?`, 'gm'), (rest) => {
    // A key of our own, with the space that a writer may have left out.
    const key = `${indent}k: `;
    const source = text
      .slice(rest.start, rest.end)
      .replace(new RegExp(QUOTED, 'my'), (quoted) => quoted.replace(/[\r\n]/g, ' '));
    const { entries, isValid } = parseEntries(key + source);
    const node = entries[0]?.value;
    if (!isValid || !node || isMap(node)) return brokenValue(text, rest);
    const value = valueOf(text, node, rest.start - key.length, rest);
    return text[value.span.end] === ':' ? brokenValue(text, rest) : value;
  });
}

/** JSON is YAML too, and that parser gives ranges. */
export function jsonFields(text: string, content: Span): Field[] {
  const { entries, isValid } = parseEntries(text.slice(content.start, content.end));
  if (!isValid || entries.some(({ key, value }) => !isScalar(key) || !value || value.anchor || value.tag)) {
    const topLevel = topLevelStrings(text, content);
    return fieldsByLine(text, content, /("[^"\n]*")\s*:/g, (rest) => {
      const value = /^\s*"(?:[^"\\\n]|\\.)*"|^[^,}\r\n]*/.exec(text.slice(rest.start, rest.end))![0];
      return brokenValue(text, { start: rest.start, end: rest.start + value.length });
    }).filter(({ start }) => topLevel.has(start));
  }
  return entries.flatMap(({ key, value }) =>
    isScalar(key) && value
      ? [{ key: String(key.value), start: content.start + key.range[0], value: valueOf(text, value, content.start) }]
      : [],
  );
}

/** Where the strings start that no inner object holds. */
function topLevelStrings(text: string, { start, end }: Span): Set<number> {
  const starts = new Set<number>();
  let depth = 0;
  for (const { 0: token, index } of text.slice(start, end).matchAll(JSON_TOKEN)) {
    if (token === '{') depth++;
    else if (token === '}') depth--;
    else if (depth === 1) starts.add(start + index);
  }
  return starts;
}

function parseEntries(source: string): { entries: Entry[]; isValid: boolean } {
  // The parser recurses into brackets.
  if (/(?:[[{]\s*){20}/.test(source)) return { entries: [], isValid: false };
  try {
    const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
    const { contents, errors } = parseDocument(source.replace(/\r(?!\n)/g, '\n'), options);
    return { entries: isMap(contents) ? contents.items : [], isValid: errors.length === 0 };
  } catch {
    return { entries: [], isValid: false };
  }
}

function valueOf(text: string, node: ParsedNode, base: number, rest?: Span): Value {
  const range = { start: base + node.range[0], end: base + node.range[1] };
  if (isSeq(node)) {
    const items = node.items.map((item) => valueOf(text, item, base));
    const end = node.flow ? range.end : (items.at(-1)?.span.end ?? range.end);
    return { ...rawValue(text, { start: range.start, end }), items };
  }
  if (!isScalar(node)) return rawValue(text, range);
  const value = String(node.value ?? '');
  if (node.type === 'BLOCK_FOLDED' || node.type === 'BLOCK_LITERAL') {
    return { text: value.trim(), span: trimmed(text, range), quote: value.trim() === '' ? '' : '|' };
  }
  if (node.type !== 'PLAIN') return { text: value, span: range, quote: node.type === 'QUOTE_SINGLE' ? "'" : '"' };
  if (value === '' && rest) return rawValue(text, { ...rest, end: node.tag || node.anchor ? range.end : rest.start });
  return { text: /^(?:~|null)$/.test(value) ? '' : value, span: range, quote: '' };
}
