import type { Tag, TagKey } from '../document';
import { fieldOf } from './read';
import { TAXONOMIES } from './toml';
import type { FrontMatter, Value } from './types';

export function tagList(frontMatter: FrontMatter | null, key: TagKey): Value | undefined {
  return (fieldOf(frontMatter, key) ?? fieldOf(frontMatter, `${TAXONOMIES}.${key}`))?.value;
}

/** What divides a list that is written as one string. Undefined if the string is a single tag. */
export function separatorOf(frontMatter: FrontMatter, key: TagKey, { text }: Value): string | undefined {
  const written = /; ?/.exec(text) ?? /, ?/.exec(text);
  if (written) return written[0];
  if (frontMatter.kind === 'pelican' || key === 'keywords') return ', ';
  // Jekyll splits `tags: ferry travel` at its spaces.
  const isJekyll = frontMatter.kind === 'yaml' && (fieldOf(frontMatter, 'layout') || text === text.toLowerCase());
  return isJekyll && text.includes(' ') ? ' ' : undefined;
}

export function tagsOf(source: string, frontMatter: FrontMatter | null, key: TagKey): Tag[] {
  const list = tagList(frontMatter, key);
  if (!frontMatter || !list) return [];
  if (list.items) return list.items.filter(({ text }) => text).map(({ text, span }) => ({ text, span, key }));

  const separator = separatorOf(frontMatter, key, list)?.[0];
  const written = source.slice(list.span.start, list.span.end);
  let position = 0;
  return (separator ? list.text.split(separator) : [list.text])
    .map((part) => part.trim())
    .filter(Boolean)
    .map((text) => {
      const index = written.indexOf(text, position);
      if (index < 0) return { text, span: list.span, key };
      position = index + text.length;
      return { text, span: { start: list.span.start + index, end: list.span.start + position }, key };
    });
}
