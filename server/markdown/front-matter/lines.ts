import type { Span } from '../prose';
import { endOf, lineEnd, oneLine, trimmed } from '../text';
import type { Field, Value } from './types';

/**
 * Divides `content` at each key, and parses each value by itself, so that one half-typed line spoils no other.
 * `keys` is global, with the key in its first group and, in its second, any of the value that it also takes.
 * `parse` gets the range from the key's end to the next key.
 */
export function fieldsByLine(text: string, content: Span, keys: RegExp, parse: (rest: Span) => Value): Field[] {
  const matches = [...text.slice(content.start, content.end).matchAll(keys)];
  return matches.map((match, index) => {
    const end = index + 1 < matches.length ? content.start + matches[index + 1].index : content.end;
    let value: Value | undefined;
    return {
      key: match[1].trim().replace(/^(["'])(.*)\1$/, '$2'),
      start: content.start + match.index,
      get value() {
        return (value ??= parse({ start: content.start + endOf(match) - (match[2]?.length ?? 0), end }));
      },
    };
  });
}

export function rawValue(text: string, range: Span): Value {
  const span = trimmed(text, range);
  return { text: oneLine(text.slice(span.start, span.end)), span, quote: '' };
}

/** What the writer meant by a value that does not parse: the rest of its line and the indented lines below. */
export function brokenValue(text: string, rest: Span): Value {
  const firstEnd = Math.min(lineEnd(text, rest.start), rest.end);
  const more = /^(?:(?:[\r\n][ \t]*)*[\r\n][ \t]+[^\s#].*)*/.exec(text.slice(firstEnd, rest.end))![0];
  const comment = more ? -1 : text.slice(rest.start, firstEnd).search(/\s#(?:\s|$)/);
  const value = rawValue(text, { start: rest.start, end: comment < 0 ? firstEnd + more.length : rest.start + comment });
  const quoted = /^(["'])(?:(.*)\1|((?:(?!\1).)*))$/.exec(value.text);
  return quoted ? { ...value, text: quoted[2] ?? quoted[3], quote: quoted[1] as Value['quote'] } : value;
}

export function quoteAt(text: string, offset: number): Value['quote'] {
  return (/^(?:"""|'''|"|')/.exec(text.slice(offset, offset + 3))?.[0] ?? '') as Value['quote'];
}
