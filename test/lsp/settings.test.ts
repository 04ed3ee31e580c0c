import { expect, test } from 'vitest';
import { contributes } from '../../package.json';
import { readSettings } from '../../server/lsp/settings';
import { ARTICLE, BODY } from './articles';
import { connect, headlineOf, headlinesOf, open } from './session';

const ON_TITLE = ARTICLE.replace('Notes', '$0Notes');
const DEFAULTS = readSettings({}).settings;

const headlinesWith = async (settings: object) =>
  headlinesOf(await (await open(ON_TITLE, { settings })).actions()).map(headlineOf);

test('the manifest and the server agree on names, defaults and limits', () => {
  const declared = Object.entries(contributes.configuration.properties).map(([key, schema]) => ({
    ...schema,
    name: key.replace('heads.', ''),
  }));
  expect(Object.fromEntries(declared.map((setting) => [setting.name, setting.default]))).toEqual(DEFAULTS);
  for (const { name, minimum, maximum, enum: choices = [] } of declared) {
    const accepts = (value: unknown) => !readSettings({ [name]: value }).complaint;
    expect(choices.filter(accepts)).toEqual(choices);
    if (minimum) expect([minimum - 1, minimum, maximum, maximum + 1].map(accepts)).toEqual([false, true, true, false]);
  }
});

test.each([
  [null, {}],
  [[], {}],
  [{ maxLength: 'sixty', count: 2, bannedWords: [1] }, { count: 2 }],
])('%j gives defaults field by field, and one log line', async (settings, kept) => {
  expect(readSettings(settings).settings).toEqual({ ...DEFAULTS, ...kept });
  const { client, open, log } = await connect();
  await client.sendNotification('workspace/didChangeConfiguration', { settings: { heads: settings } });
  for (const text of [ON_TITLE, ON_TITLE]) expect(await (await open(text)).hover()).toContain('of 60 characters');
  expect(log).toHaveLength(1);
});

test('the length, the count, the casing and banned words reach the suggestions', async () => {
  expect(await headlinesWith({ count: 1 })).toHaveLength(1);
  expect((await headlinesWith({ maxLength: 25 })).join('\n')).toMatch(/^(.{1,25}(\n|$))+$/);
  expect((await headlinesWith({ casing: 'ap' })).join()).toContain('Orchard');
  expect((await headlinesWith({ casing: 'sentence' })).join()).toContain('orchard');
  const banned = await headlinesWith({ bannedWords: ['Orchard'] });
  expect(banned).not.toEqual([]);
  expect(banned.join()).not.toMatch(/orchard/i);
});

test('the title key names the title', async () => {
  const post = await open(`---\nHeadline: $0Draft\n---\n${BODY}`, { settings: { titleKey: 'headline' } });
  expect(await post.hover()).toContain('5 of 60 characters');
});

test('each unasked feature can be turned off, and asking still works', async () => {
  const post = await open(`# $0\n\n${BODY}`, { settings: { hover: false, lightBulb: false, completions: false } });
  expect([await post.hover(), await post.lightBulb(), await post.completions()]).toEqual([null, [], []]);
  expect(headlinesOf(await post.actions())).not.toEqual([]);
});

test('settings are asked for by document, and a change applies at once', async () => {
  const { client, open } = await connect({ capabilities: { workspace: { configuration: true } } });
  let news: object = { preset: 'news' };
  client.onRequest('workspace/configuration', ({ items }) => [items[0].scopeUri.includes('/news/') ? news : null]);
  const [story, post] = [await open(ON_TITLE, 'file:///news/a.md'), await open(ON_TITLE, 'file:///blog/a.md')];
  expect(await story.hover()).toContain('of 80 characters');
  expect(await post.hover()).toContain('of 60 characters');
  news = { preset: 'news', maxLength: 45 };
  await client.sendNotification('workspace/didChangeConfiguration', { settings: null });
  expect(await story.hover()).toContain('of 45 characters');
});
