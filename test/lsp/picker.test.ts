import { expect, test } from 'vitest';
import { EditRequest, ScoreRequest, SuggestRequest } from '../../server/lsp/protocol';
import { ARTICLE, SECTION } from './articles';
import { connect, OWN_CLIENT } from './session';

async function start(text = ARTICLE, settings?: object) {
  const { client, open } = await connect({ capabilities: OWN_CLIENT, settings });
  const post = await open(text);
  const { uri } = post;
  const title = { kind: 'title' };
  const suggest = (target = title, steering = {}) => client.sendRequest(SuggestRequest, { uri, target, steering });
  return {
    post,
    suggest,
    steered: async (steering) => (await suggest(title, steering)).suggestions.map(({ text }) => text).join('\n'),
    score: (text: string) => client.sendRequest(ScoreRequest, { uri, target: title, text }),
    async apply(target) {
      const answer = await client.sendRequest(EditRequest, { uri, kind: 'headline', target, text: 'New' });
      return answer.reason ?? post.after(answer.edits);
    },
  };
}

const sectionAt = (text: string, words: string) => ({ kind: 'section', version: 1, offset: text.lastIndexOf(words) });

test('a suggestion points at its words in the source', async () => {
  const { current, suggestions } = await (await start()).suggest();
  expect(current).toMatchObject({ text: 'Notes from Tuesday', length: 18 });
  const [{ text, sources }] = suggestions;
  const words = sources.flatMap(({ start, end }) => ARTICLE.slice(start, end).toLowerCase().split(' '));
  expect(words.filter((word) => text.toLowerCase().includes(word.slice(0, 3)))).toEqual(words);
  expect(words.length).toBeGreaterThan(1);
});

test('a draft is scored like the current title, and above one that misses the subject', async () => {
  const { suggest, score } = await start();
  const { current } = await suggest();
  expect(await score(current.text)).toEqual({ ...current, overlap: 1 });
  expect((await score('Council approves community orchard')).score).toBeGreaterThan(current.score);
});

test('steering reaches headlines that were not among the first', async () => {
  const { steered } = await start(ARTICLE, { count: 1 });
  expect(await steered({})).not.toMatch(/apple/i);
  expect(await steered({ required: ['apple'], count: 3 })).toMatch(/^(.*apple.*(\n|$))+$/i);
  expect(await steered({ maxLength: 20 })).toMatch(/^.{1,20}$/);
  expect(await steered({ shape: 'gerund' })).toMatch(/^\w+ing /);
});

test('a required word outranks a standing ban', async () => {
  const { steered } = await start(ARTICLE, { bannedWords: ['Orchard'] });
  expect(await steered({ required: ['orchard'] })).toMatch(/orchard/i);
});

test('a heading is found again after the text has moved', async () => {
  const { post, suggest, apply } = await start();
  const { target } = await suggest(sectionAt(ARTICLE, 'spades'));
  const moved = ARTICLE.replace('## Details', '## Background\n\nSome words.\n\n## Details');
  await post.change(moved);
  expect(await apply(target)).toBe(moved.replace('Details', 'New'));
});

test.each([
  ['was renamed', ARTICLE, ARTICLE.replace('Details', 'Renamed')],
  ['gained a twin', ARTICLE, `${ARTICLE}\n## Details\n`],
  ['was deleted, leaving its twin', `${ARTICLE}\n## Details\n\n${SECTION}`, ARTICLE],
])('no edit lands when the heading %s', async (_name, before, after) => {
  const { post, suggest, apply } = await start(before);
  const { target } = await suggest(sectionAt(before, 'spades'));
  await post.change(after);
  expect(await apply(target)).toBe('That heading has changed in the meantime.');
});

test('no edit lands on a selection of older text', async () => {
  const { post, apply } = await start();
  await post.change(`\n${ARTICLE}`);
  const span = { start: ARTICLE.indexOf(SECTION), end: ARTICLE.length };
  expect(await apply({ kind: 'selection', version: 1, span })).toBe('The text has changed since it was selected.');
});

test('a cursor above every heading is in no section', async () => {
  expect((await (await start()).suggest(sectionAt(ARTICLE, 'gasworks'))).reason).toMatch(/no section/);
});
