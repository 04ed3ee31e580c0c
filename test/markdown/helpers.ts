import { readMarkdown } from '../../server/markdown/read';
import { applySplices } from '../../server/markdown/splice';
import { runToEnd } from '../../server/steps';

export const read = (text, options?, cache?) => runToEnd(readMarkdown(text, options, cache));

/** The text of each block, with a hole shown as ∅. */
export const prose = (text) => read(text).blocks.map((block) => block.text.replaceAll('\uFFFC', '∅'));

export const slice = (text, { start, end }) => text.slice(start, end);

/** Reads a text whose cursor, if it has one, is written `$0`. */
export function withCursor(marked, options?) {
  const offset = marked.includes('$0') ? marked.indexOf('$0') : undefined;
  return { document: read(marked.replace('$0', ''), options), offset };
}

/** The text after `edit(document, offset)`. */
export function edited(marked, edit, options?) {
  const { document, offset } = withCursor(marked, options);
  return applySplices(document.text, edit(document, offset));
}
