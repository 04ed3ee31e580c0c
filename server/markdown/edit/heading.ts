import GithubSlugger from 'github-slugger';
import type { Heading, MarkdownDocument } from '../document';
import { inSourceOrder, insertion, replacement, type Splice } from '../splice';
import { endOf, oneLine } from '../text';
import { escapeHtml, escapeLine, escapeMarkdown } from './escape';

const ANCHOR_LINK = /(?:\]\(\s*<?|^ {0,3}\[[^\]\n]+\]:[ \t]*<?|\bhref=["'])#([^\s"')>]+)|\[\[#([^[\]|\n]+)/gm;

/** Rewrites a heading's words. Links to it from the same file follow. */
export function headingEdit(document: MarkdownDocument, heading: Heading, text: string): Splice[] {
  const words = oneLine(text);
  if (words === '' || words === heading.text) return [];
  const splice = wordsEdit(document.text, heading, words);
  const links = linkEdits(document, heading, words).filter(
    ({ start, end }) => end <= splice.start || start >= splice.end,
  );
  return inSourceOrder([splice, ...links]);
}

function wordsEdit(source: string, { span, outer, isHtml }: Heading, words: string): Splice {
  const isAtx = source[outer.start] === '#' && outer.start < span.start;
  const text = isHtml ? escapeHtml(words) : isAtx ? escapeMarkdown(words) : escapeLine(words);
  if (span.start < span.end) return replacement(span, text);
  const spaceAfter = (offset: number): string => (/\S/.test(source.charAt(offset)) ? ' ' : '');
  if (source[span.start] === ' ') return insertion(span.start + 1, text + spaceAfter(span.start + 1));
  return insertion(span.start, (source[span.start - 1] === '#' ? ' ' : '') + text + spaceAfter(span.start));
}

function linkEdits(document: MarkdownDocument, renamed: Heading, words: string): Splice[] {
  // Equal headings are numbered, so renaming one can move the anchors of the others too.
  const moved = new Map<string, string>();
  const before = new GithubSlugger();
  const after = new GithubSlugger();
  for (const heading of document.headings) {
    if (!heading.hasId) moved.set(before.slug(heading.text), after.slug(heading === renamed ? words : heading.text));
  }

  const splices: Splice[] = [];
  for (const link of document.text.matchAll(ANCHOR_LINK)) {
    const [, anchor, wikiTarget] = link;
    const old = anchor ? decoded(anchor).toLowerCase() : wikiTarget;
    const target = anchor ? moved.get(old) : old === renamed.text ? oneLine(words.replace(/[[\]|#^]/g, ' ')) : old;
    if (!target || target === old) continue;
    const span = { start: endOf(link) - (anchor ?? wikiTarget).length, end: endOf(link) };
    const isCode = document.code.some(({ start, end }) => start <= span.start && span.end <= end);
    if (!isCode && span.start >= (document.frontMatter?.span.end ?? 0)) splices.push(replacement(span, target));
  }
  return splices;
}

function decoded(anchor: string): string {
  try {
    return decodeURIComponent(anchor);
  } catch {
    return anchor;
  }
}
