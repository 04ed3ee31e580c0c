// Turns a change, as the writer meant it, into edits of the text as it is now.
import type { Refusal } from '../analysis';
import { fieldEdit, pinSlugEdit } from '../markdown/edit/fields';
import { tagsEdit } from '../markdown/edit/tags';
import type { Splice } from '../markdown/splice';
import type { Feature } from './feature';
import { toEdits } from './positions';
import { EditRequest, isRefusal } from './protocol';
import type { Change } from './protocol';
import { findSlot } from './slots';
import { withPost, type Post } from './workspace';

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
      return fieldEdit(markdown, change.field, change.text);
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
