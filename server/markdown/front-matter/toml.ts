import { type AST, parseTOML } from 'toml-eslint-parser';
import type { Span } from '../prose';
import { lineEnd } from '../text';
import { brokenValue, fieldsByLine, quoteAt, rawValue } from './lines';
import type { Field, Value } from './types';

/** Zola keeps its tags in this table. They get keys such as `taxonomies.tags`. */
export const TAXONOMIES = 'taxonomies';

export function tomlFields(text: string, content: Span): Field[] {
  const source = text.slice(content.start, content.end);
  const fieldOf = ({ key, range, value }: AST.TOMLKeyValue, table = ''): Field => ({
    key: table + nameOf(key),
    start: content.start + range[0],
    value: valueOf(text, value, content.start),
  });
  const fields = parse(source)?.flatMap((node) => {
    if (node.type === 'TOMLKeyValue') return [fieldOf(node)];
    return nameOf(node.key) === TAXONOMIES ? node.body.map((entry) => fieldOf(entry, `${TAXONOMIES}.`)) : [];
  });
  if (fields) return fields;

  const firstTable = source.search(/^[ \t]*\[/m);
  const topLevel = { start: content.start, end: firstTable < 0 ? content.end : content.start + firstTable };
  return fieldsByLine(text, topLevel, /^[ \t]*([\w."'-]+)[ \t]*=/gm, (rest) => {
    const entry = parse(`k=${text.slice(rest.start, rest.end)}`)?.[0];
    return entry?.type === 'TOMLKeyValue'
      ? valueOf(text, entry.value, rest.start - 2)
      : brokenValue(text, { start: rest.start, end: lineEnd(text, rest.start) });
  });
}

function parse(source: string): AST.TOMLTopLevelTable['body'] | undefined {
  if (/(?:[[{]\s*){20}/.test(source)) return undefined;
  try {
    return parseTOML(source).body[0].body;
  } catch {
    return undefined;
  }
}

function nameOf({ keys }: AST.TOMLKey): string {
  return keys.map((part) => (part.type === 'TOMLBare' ? part.name : part.value)).join('.');
}

function valueOf(text: string, node: AST.TOMLContentNode, base: number): Value {
  const span = { start: base + node.range[0], end: base + node.range[1] };
  if (node.type === 'TOMLArray') {
    return { ...rawValue(text, span), items: node.elements.map((element) => valueOf(text, element, base)) };
  }
  const isString = node.type === 'TOMLValue' && node.kind === 'string';
  return isString ? { text: node.value, span, quote: quoteAt(text, span.start) } : rawValue(text, span);
}
