// Keywords, the gist, a description and a slug: as code actions, and for our own client's commands.
import type { Analysis, Keyword, Refusal } from '../analysis';
import { tagKeyOf, tagsEdit } from '../markdown/edit/tags';
import { fieldOf } from '../markdown/front-matter/read';
import { slugOf } from '../markdown/slug';
import type { ActionSource } from './action-source';
import type { Feature } from './feature';
import { FieldRequest, isRefusal, KeywordsRequest } from './protocol';
import type { Change, Field } from './protocol';
import { currentText, titleSlot } from './slots';
import { keywordsFor } from './suggestions';
import { withPost, type Post } from './workspace';

const LONGEST_PREVIEW = 60;

function unlistedKeywords(post: Post, analysis: Analysis): Keyword[] {
  return keywordsFor(post, analysis).filter(({ text }) => tagsEdit(post.markdown, [text]).length > 0);
}

function slugText(post: Post): string | Refusal {
  return slugOf(currentText(titleSlot(post)) ?? '') || { reason: 'A slug is made from the title, so write one first.' };
}

function summaryText(analysis: Analysis | Refusal, field: 'gist' | 'description'): string | Refusal {
  if (isRefusal(analysis)) return analysis;
  return analysis[field]() || { reason: `No ${field} can be drawn from this text.` };
}

const fieldChange = ({ document }: Post, field: Field, text: string): Change => ({
  uri: document.uri,
  kind: 'field',
  field,
  text,
});

const preview = (text: string): string =>
  text.length > LONGEST_PREVIEW ? `${text.slice(0, LONGEST_PREVIEW).replace(/\s+\S*$/, '')}…` : text;

function fieldSource(field: Field, when: ActionSource['when'], isSet: (post: Post) => unknown): ActionSource {
  return {
    kind: `refactor.rewrite.${field}`,
    when,
    offer(post, _slot, analysis) {
      const text = field === 'slug' ? slugText(post) : summaryText(analysis, field);
      if (typeof text !== 'string') return [];
      const title = `${isSet(post) ? 'Replace' : 'Insert'} ${field}: ${preview(text)}`;
      return [{ title, change: fieldChange(post, field, text) }];
    },
  };
}

export const METADATA_ACTIONS: ActionSource[] = [
  {
    kind: 'refactor.rewrite.keywords',
    when: 'title',
    offer(post, _slot, analysis) {
      const keywords = unlistedKeywords(post, analysis).map(({ text }) => text);
      const title = `Add keywords to ${tagKeyOf(post.markdown)}: ${keywords.join(', ')}`;
      return [{ title, change: { uri: post.document.uri, kind: 'keywords', keywords } }];
    },
  },
  fieldSource('gist', 'title', ({ markdown }) => fieldOf(markdown.frontMatter, 'gist')),
  fieldSource('description', 'asked', ({ markdown }) => markdown.description?.text),
  fieldSource('slug', 'asked', ({ markdown }) => markdown.slug?.text),
  {
    kind: 'refactor.rewrite.slug.pin',
    when: 'title',
    offer: ({ document }) => [
      { title: 'Pin the slug, so that a new title keeps this URL', change: { uri: document.uri, kind: 'pinSlug' } },
    ],
  },
];

async function keywords(post: Post): Promise<Keyword[] | Refusal> {
  const analysis = await post.analyse();
  if (isRefusal(analysis)) return analysis;
  const unlisted = unlistedKeywords(post, analysis);
  return unlisted.length > 0 ? unlisted : { reason: 'There are no more keywords to add to this front matter.' };
}

async function field(post: Post, { field }: { uri: string; field: Field }): Promise<Change | Refusal> {
  const text = field === 'slug' ? slugText(post) : summaryText(await post.analyse(), field);
  return typeof text === 'string' ? fieldChange(post, field, text) : text;
}

export const metadata: Feature = (connection, workspace) => {
  connection.onRequest(KeywordsRequest, withPost(workspace, keywords));
  connection.onRequest(FieldRequest, withPost(workspace, field));
};
