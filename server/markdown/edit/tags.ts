import type { MarkdownDocument, TagKey } from '../document';
import { separatorOf, tagList } from '../front-matter/tags';
import { TAXONOMIES } from '../front-matter/toml';
import type { FrontMatter, Value } from '../front-matter/types';
import { addField, replaceValue, scalar } from '../front-matter/write';
import { insertion, type Splice } from '../splice';
import { lineBreakOf, lineEnd, lineStart, oneLine } from '../text';

/** The list that the document already has; `tags` if it has both or neither. */
export function tagKeyOf({ frontMatter }: MarkdownDocument): TagKey {
  return !tagList(frontMatter, 'tags') && tagList(frontMatter, 'keywords') ? 'keywords' : 'tags';
}

/** Adds the words that the list lacks, in the list's own style. Empty if it has them all, or for script front matter. */
export function tagsEdit(document: MarkdownDocument, words: readonly string[], key = tagKeyOf(document)): Splice[] {
  const { text, frontMatter } = document;
  const fresh = missingFrom(document, key, words);
  if (document.refusal || fresh.length === 0) return [];
  const kind = frontMatter?.kind ?? 'yaml';
  const list = tagList(frontMatter, key);
  if (!frontMatter || !list) {
    const taxonomy = frontMatter?.fields.findLast((field) => field.key.startsWith(`${TAXONOMIES}.`));
    if (taxonomy && key === 'tags' && !text.startsWith(TAXONOMIES, taxonomy.start)) {
      return [insertion(lineEnd(text, taxonomy.value.span.end), `${lineBreakOf(text)}tags = ${newList(kind, fresh)}`)];
    }
    return addField(document, key, newList(kind, fresh), 'last');
  }
  if (list.items?.length) return extendList(text, kind, list, fresh);
  if (list.items || list.text === '') return [replaceValue(text, list, newList(kind, fresh))];
  // What does not parse as a list cannot be extended without guessing.
  if (kind !== 'pelican' && !list.quote && /^[[{*-]|: /.test(list.text)) return [];

  const separator = separatorOf(frontMatter, key, list);
  if (!separator && list.quote !== '|')
    return [replaceValue(text, list, newList(kind, [list.text, ...fresh], list.quote))];
  const joined = joinTags(fresh, separator ?? ', ');
  const kept = oneLine(list.text).replace(/[,;]$/, '');
  return [replaceValue(text, list, scalar(kind, kept + (separator ?? ', ') + joined, list.quote))];
}

/** `Night ferry`, `night-ferry` and `#night_ferry` are one tag. */
function missingFrom({ tags }: MarkdownDocument, key: TagKey, words: readonly string[]): string[] {
  const identity = (tag: string): string =>
    tag
      .normalize('NFC')
      .toLowerCase()
      .replace(/^#|[-_\s]/g, '');
  const seen = new Set(['', ...tags.filter((tag) => tag.key === key).map((tag) => identity(tag.text))]);
  return words.map(oneLine).filter((word) => !seen.has(identity(word)) && seen.add(identity(word)));
}

function joinTags(words: readonly string[], separator: string): string {
  const within = (word: string): string => (separator === ' ' ? word.replaceAll(' ', '-') : word);
  return words.map((word) => within(oneLine(word.replace(/[,;]/g, '')))).join(separator);
}

function newList(kind: FrontMatter['kind'], words: readonly string[], quote?: Value['quote']): string {
  if (kind === 'pelican') return joinTags(words, ', ');
  return `[${words.map((word) => scalar(kind, word, quote, true)).join(', ')}]`;
}

function extendList(text: string, kind: FrontMatter['kind'], list: Value, words: readonly string[]): Splice[] {
  const items = list.items!;
  const last = items.at(-1)!;
  const inBrackets = text[list.span.start] === '[';
  const sources = words.map((word) => scalar(kind, word, last.quote === '|' ? '' : last.quote, inBrackets));
  const eol = lineBreakOf(text);
  const lead = (value: Value): string => text.slice(lineStart(text, value.span.start), value.span.start);
  const lines = (prefix: string, values: string[], suffix = ''): string =>
    values.map((source) => eol + prefix + source + suffix).join('');

  if (!inBrackets) {
    const dash = `${lead(list)}${/^- */.exec(text.slice(list.span.start, list.span.end))![0].padEnd(2)}`;
    if (last.span.start < last.span.end) return [insertion(lineEnd(text, last.span.end), lines(dash, sources))];
    const [first, ...rest] = sources;
    const filled = replaceValue(text, last, first);
    return [{ ...filled, text: filled.text + lines(dash, rest) }];
  }
  const end = lineEnd(text, last.span.end);
  const after = text.slice(last.span.end, end);
  if (lead(last).trim() === '' && /^\s*,?\s*(?:#.*)?$/.test(after)) {
    // One item a line: a comment stays beside its own item.
    if (after.trimStart().startsWith(',')) return [insertion(end, lines(lead(last), sources, ','))];
    const added = sources.map((source) => eol + lead(last) + source).join(',');
    return end === last.span.end
      ? [insertion(end, `,${added}`)]
      : [insertion(last.span.end, ','), insertion(end, added)];
  }
  const isTight = items.length > 1 && text.slice(items[0].span.end, items[1].span.start) === ',';
  return [insertion(last.span.end, sources.map((source) => (isTight ? ',' : ', ') + source).join(''))];
}
