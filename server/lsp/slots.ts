import type { Refusal } from '../analysis';
import type { Heading, Title } from '../markdown/document';
import { escapeMarkdown } from '../markdown/edit/escape';
import { headingEdit } from '../markdown/edit/heading';
import { blockInsertion, titleEdit } from '../markdown/edit/title';
import { headingAt, sectionAt, titleAt } from '../markdown/locate';
import type { Span } from '../markdown/prose';
import type { Splice } from '../markdown/splice';
import { lineStart, oneLine } from '../markdown/text';
import type { Target } from './protocol';
import type { Post } from './workspace';

/** Where a headline would go, and the text that it is drawn from. */
export interface Slot {
  target: Target;
  /** What stands there now. */
  place?: Title;
  /** The whole body if absent. */
  span?: Span;
  edit(text: string): Splice[];
}

/** The words to score and to compare with. A template has none. */
export function currentText({ place }: Slot): string | undefined {
  return place?.text && !place.isTemplate ? place.text : undefined;
}

export function titleSlot({ markdown }: Post, underCursor?: Title): Slot {
  return {
    target: underCursor?.kind === 'heading' ? { kind: 'title', underCursor: 'heading' } : { kind: 'title' },
    place: underCursor ?? markdown.title ?? markdown.titles.at(0),
    edit: (text) => titleEdit(markdown, text, underCursor?.outer.start),
  };
}

function sectionSlot({ document, markdown }: Post, heading: Heading): Slot {
  const twins = markdown.headings.filter(({ text }) => text === heading.text);
  return {
    target: {
      kind: 'section',
      version: document.version,
      offset: heading.outer.start,
      heading: twins.length === 1 ? heading.text : undefined,
    },
    place: heading,
    span: heading.section,
    edit: (text) => headingEdit(markdown, heading, text),
  };
}

/** The title or heading on that line. */
export function slotAt(post: Post, offset: number): Slot | undefined {
  const title = titleAt(post.markdown, offset);
  if (title) return titleSlot(post, title);
  const heading = headingAt(post.markdown, offset);
  return heading && sectionSlot(post, heading);
}

/** A selection's headline replaces the title or heading that it starts with, or else becomes a new heading above it. */
export function selectionSlot(post: Post, span: Span): Slot {
  const { markdown, document } = post;
  const target: Target = { kind: 'selection', version: document.version, span };
  const title = markdown.titles.find(({ outer }) => span.start <= outer.end);
  if (title) return { ...titleSlot(post, title), target, span };

  const first = markdown.blocks.find((block) => block.span.end > span.start);
  if (!first) return { target, span, edit: () => [] };
  const heading = headingAt(markdown, first.span.start);
  if (heading) return { ...sectionSlot(post, heading), target, span: { start: heading.section.start, end: span.end } };

  // Above the whole list or quotation, which a heading would otherwise cut in two.
  const kin = markdown.blocks.slice(0, markdown.blocks.indexOf(first) + 1);
  const top = first.kind === 'paragraph' ? first : kin[kin.findLastIndex(({ kind }) => kind !== first.kind) + 1];
  const marks = '#'.repeat(sectionAt(markdown, first.span.start)?.level ?? 2);
  const offset = lineStart(markdown.text, top.span.start);
  return {
    target,
    span,
    edit: (text) => [blockInsertion(markdown.text, offset, `${marks} ${escapeMarkdown(oneLine(text))}`)],
  };
}

/** Finds a target in the text as it is now. It never guesses. */
export function findSlot(post: Post, target: Target): Slot | Refusal {
  const { markdown, document } = post;
  if (target.kind === 'title') {
    if (!target.underCursor) return titleSlot(post);
    const heading = markdown.titles.find(({ kind }) => kind === 'heading');
    return heading ? titleSlot(post, heading) : { reason: 'That title is no longer there.' };
  }
  const isCurrent = target.version === document.version;
  if (target.kind === 'selection') {
    return isCurrent ? selectionSlot(post, target.span) : { reason: 'The text has changed since it was selected.' };
  }
  if (isCurrent) {
    const heading = sectionAt(markdown, target.offset);
    return heading ? sectionSlot(post, heading) : { reason: 'The cursor is in no section. Put it below a heading.' };
  }
  const matches = markdown.headings.filter(({ text }) => text === target.heading);
  return matches.length === 1 ? sectionSlot(post, matches[0]) : { reason: 'That heading has changed in the meantime.' };
}
