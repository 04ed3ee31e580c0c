// Turns a change, as the writer meant it, into edits of the text as it is now.
import type { Refusal } from '../analysis';
import { fieldEdit, pinSlugEdit } from '../markdown/edit/fields';
import { tagsEdit } from '../markdown/edit/tags';
import { fieldOf } from '../markdown/front-matter/read';
import { addField, replaceValue, scalar } from '../markdown/front-matter/write';
import type { MarkdownDocument } from '../markdown/read';
import type { Splice } from '../markdown/splice';
import type { Feature } from './feature';
import { toEdits } from './positions';
import { EditRequest, isRefusal } from './protocol';
import type { Change } from './protocol';
import { findSlot } from './slots';
import { withPost, type Post } from './workspace';

/** In the body, a gist would be read as the article's opening and spoil the next suggestions. */
function gistField(markdown: MarkdownDocument, gist: string): Splice[] {
  if (markdown.refusal) return [];
  const value = fieldOf(markdown.frontMatter, 'gist')?.value;
  const source = scalar(markdown.frontMatter?.kind ?? 'yaml', gist, value?.quote);
  return value ? [replaceValue(markdown.text, value, source)] : addField(markdown, 'gist', source, 'last');
}

export function splicesOf(post: Post, change: Change): Splice[] | Refusal {
  const { markdown } = post;
  switch (change.kind) {
    case 'headline': {
      const slot = findSlot(post, change.target);
      return isRefusal(slot) ? slot : slot.edit(change.text);
    }
    case 'keywords':
      return tagsEdit(markdown, change.keywords);
    case 'field':
      return change.field === 'gist'
        ? gistField(markdown, change.text)
        : fieldEdit(markdown, change.field, change.text);
    case 'pinSlug':
      return pinSlugEdit(markdown);
  }
}

export const edits: Feature = (connection, workspace) => {
  connection.onRequest(
    EditRequest,
    withPost(workspace, (post, change: Change) => {
      const splices = splicesOf(post, change);
      if (isRefusal(splices)) return splices;
      if (splices.length === 0)
        return { reason: post.markdown.refusal ?? 'There is nothing that can be changed safely.' };
      return { version: post.document.version, edits: toEdits(post.document, splices) };
    }),
  );
};
