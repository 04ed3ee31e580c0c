import type { MarkdownDocument, Title } from '../document';
import { addField, replaceValue, scalar } from '../front-matter/write';
import { titleAt } from '../locate';
import { inSourceOrder, insertion, type Splice } from '../splice';
import { lineBreakOf, lineStart, matchAt, oneLine, textStart } from '../text';
import { escapeMarkdown } from './escape';
import { headingEdit } from './heading';

/**
 * Replaces the title at `offset`, or else the front matter's, or else the H1; both, if they were equal.
 * A missing title becomes a key if there is front matter, and otherwise an H1.
 */
export function titleEdit(document: MarkdownDocument, title: string, offset?: number): Splice[] {
  const words = oneLine(title);
  if (document.refusal || words === '') return [];
  const chosen = (offset === undefined ? undefined : titleAt(document, offset)) ?? document.titles.at(0);
  if (!chosen) return insertTitle(document, words);
  const places = document.titles.filter((place) => place.text === chosen.text);
  return inSourceOrder(places.flatMap((place) => replaceTitle(document, place, words)));
}

function replaceTitle(document: MarkdownDocument, place: Title, words: string): Splice[] {
  if (place.kind === 'heading') return headingEdit(document, place, words);
  return [replaceValue(document.text, place.value, scalar(document.frontMatter!.kind, words, place.value.quote))];
}

function insertTitle(document: MarkdownDocument, words: string): Splice[] {
  const { text, frontMatter } = document;
  if (frontMatter && frontMatter.kind !== 'script') {
    return addField(document, document.titleKey, scalar(frontMatter.kind, words), 'first');
  }
  return [blockInsertion(text, frontMatter?.span.end ?? textStart(text), `# ${escapeMarkdown(words)}`)];
}

/** Inserts a block at the start of a line or the end of the text, with a blank line after it. */
export function blockInsertion(text: string, offset: number, block: string): Splice {
  const eol = lineBreakOf(text);
  const before = lineStart(text, offset) < offset ? eol : '';
  const isBlankNext = matchAt(/[ \t]*(?:[\r\n]|$)/y, text, offset) !== null;
  return insertion(offset, before + block + eol + (isBlankNext ? '' : eol));
}
