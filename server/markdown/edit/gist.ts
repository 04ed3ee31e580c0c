import type { MarkdownDocument } from '../document';
import { insertion, type Splice } from '../splice';
import { lineBreakOf, lineEnd, oneLine } from '../text';
import { escapeLine } from './escape';
import { blockInsertion } from './title';

/** Inserts the gist as a paragraph of its own, below the title and the front matter. */
export function gistEdit(document: MarkdownDocument, gist: string): Splice[] {
  const { text, frontMatter, titles } = document;
  const paragraph = escapeLine(oneLine(gist));
  if (document.refusal || paragraph === '') return [];
  const heading = titles.find((title) => title.kind === 'heading');
  if (!heading && !frontMatter) return [blockInsertion(text, text.startsWith('\uFEFF') ? 1 : 0, paragraph)];

  const eol = lineBreakOf(text);
  const above = heading?.outer.end ?? text.slice(0, frontMatter!.span.end).trimEnd().length;
  const offset = lineEnd(text, above);
  const isTextNext = /^(?:\r\n?|\n)[ \t]*\S/.test(text.slice(offset));
  return [insertion(offset, eol + eol + paragraph + (isTextNext ? eol : ''))];
}
