import type { MarkdownDocument } from '../document';
import { descriptionKey, fieldOf } from '../front-matter/read';
import { addField, replaceValue, scalar } from '../front-matter/write';
import { pelicanSlugOf } from '../slug';
import type { Splice } from '../splice';
import { oneLine } from '../text';

/**
 * Sets a front matter field, adding the key or the front matter if need be. Empty for script front matter.
 * The gist is a field too: in the body it would be read as the article's opening.
 */
export function fieldEdit(document: MarkdownDocument, name: 'description' | 'slug' | 'gist', text: string): Splice[] {
  const { frontMatter } = document;
  const words = oneLine(text);
  if (document.refusal || words === '') return [];
  const key = name === 'description' ? descriptionKey(frontMatter) : name;
  const value = fieldOf(frontMatter, key)?.value;
  const source = scalar(frontMatter?.kind ?? 'yaml', words, value?.quote);
  return value ? [replaceValue(document.text, value, source)] : addField(document, key, source, 'last');
}

/** Writes down the slug that Pelican derives from the present title. Empty unless a new title would move the post. */
export function pinSlugEdit(document: MarkdownDocument): Splice[] {
  const { frontMatter, title, slug } = document;
  if (frontMatter?.kind !== 'pelican' || title?.kind !== 'field' || slug?.text) return [];
  return fieldEdit(document, 'slug', pelicanSlugOf(title.text) ?? '');
}
