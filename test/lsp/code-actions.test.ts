import { describe, expect, test } from 'vitest';
import { rouge1F } from '../../server/metrics/rouge';
import { ARTICLE, BODY, GERMAN, HEADLINE_LABEL, OPENING, SECTION, withTitle } from './articles';
import { connect, headlineOf, headlinesOf, open } from './session';

const ON_TITLE = ARTICLE.replace('Notes', 'No$0tes');

/** `after` has $H where the first headline lands. */
async function check(before: string, after: string) {
  const post = await open(before);
  const action = headlinesOf(await post.actions()).find((action) => !headlineOf(action).includes(':'))!;
  expect(post.applied(action)).toBe(after.replaceAll('$H', headlineOf(action)));
}

async function apply(kind: string, before: string) {
  const post = await open(before);
  const [action] = await post.actions({ only: [`refactor.rewrite.${kind}`] });
  return post.applied(action);
}

describe('headlines', () => {
  test('each is labelled with its score and its overlap, and changes only the title', async () => {
    const post = await open(ON_TITLE.replace('Tuesday', 'the orchard'));
    const actions = headlinesOf(await post.lightBulb());
    expect(actions.length).toBeGreaterThan(1);
    for (const action of actions) {
      const [, headline, , overlap] = HEADLINE_LABEL.exec(action.title)!;
      expect(overlap).toBe(rouge1F(headline, 'Notes from the orchard').toFixed(2));
      expect(post.applied(action)).toBe(withTitle(headline));
    }
  });

  test.each([
    ['an H1 with emoji', `# 🌊 Dra$0ft 🚢\n\n${BODY}`, `# $H\n\n${BODY}`],
    ['a byte order mark and CRLF', `\uFEFF# Draft$0\r\n\r\n${OPENING}`, `\uFEFF# $H\r\n\r\n${OPENING}`],
    ['no title', `${BODY}$0`, `# $H\n\n${BODY}`],
    ['the cursor in the body', `# Draft\n\n${BODY}$0`, `# $H\n\n${BODY}`],
    ['one character selected, as in Helix', `# $0D$1raft\n\n${BODY}`, `# $H\n\n${BODY}`],
    ['the title line selected', `$0# My old draft\n$1\n${BODY}`, `# $H\n\n${BODY}`],
    ['the H1 of two titles', `---\ntitle: One\n---\n# Two$0\n\n${BODY}`, `---\ntitle: One\n---\n# $H\n\n${BODY}`],
    ['two equal titles', `---\ntitle: One\n---\n# One$0\n\n${BODY}`, `---\ntitle: $H\n---\n# $H\n\n${BODY}`],
    ['a section', `# Draft\n\n${OPENING}\n\n## Old$0\n\n${SECTION}`, `# Draft\n\n${OPENING}\n\n## $H\n\n${SECTION}`],
    ['a selection', `# Draft\n\n${OPENING}\n\n$0${SECTION}$1`, `# Draft\n\n${OPENING}\n\n## $H\n\n${SECTION}`],
    ['a selection with its heading', `${OPENING}\n\n$0### Old\n\n${SECTION}$1`, `${OPENING}\n\n### $H\n\n${SECTION}`],
    [
      'a selection in a list',
      `${OPENING}\n\n- Hello\n- $0${SECTION}$1`,
      `${OPENING}\n\n## $H\n\n- Hello\n- ${SECTION}`,
    ],
    ['everything selected', `$0# Draft\n\n${BODY}$1`, `# $H\n\n${BODY}`],
  ])('%s', (_name, before, after) => check(before, after));

  test.each([ARTICLE.replace('Details', 'Details$0'), ARTICLE.replace(SECTION, `$0${SECTION}$1`)])(
    'a section or a selection draws on its own text alone',
    async (text) => {
      const titles = (await (await open(text)).actions()).map(({ title }) => title).join('\n');
      expect(titles).toMatch(/planting|volunteers/i);
      expect(titles).not.toMatch(/orchard|council|gasworks/i);
    },
  );

  test('a template is not compared with', async () => {
    const [action] = await (await open(`---\ntitle: "{{ .Name }}$0"\n---\n${BODY}`)).actions();
    expect(action.title).toMatch(/ \(\d+\)$/);
  });

  test('the edit names its version where the client can check it', async () => {
    const post = await open(ON_TITLE, { capabilities: { workspace: { workspaceEdit: { documentChanges: true } } } });
    await post.change(`${ARTICLE}\n`);
    expect((await post.actions())[0].edit!.documentChanges).toMatchObject([
      { textDocument: { uri: post.uri, version: 2 } },
    ]);
  });
});

describe('metadata', () => {
  test('keywords join the list in its own style, without repeats', async () => {
    const once = await apply('keywords', `---\ntitle: Draft$0\nkeywords:\n  - Town\n---\n${BODY}`);
    expect(once).toMatch(/^---\ntitle: Draft\nkeywords:\n {2}- Town\n( {2}- [\w ]+\n)+---\n/);
    expect(once).toMatch(/^ {2}- .*orchard/m);
    expect(await (await open(once)).actions({ only: ['refactor.rewrite.keywords'] })).toEqual([]);
  });

  test('the gist is a field, so it is written once and is never read as prose', async () => {
    const once = await apply('gist', `# Draft$0\n\n${BODY}`);
    expect(once.replace(BODY, '')).toMatch(/^---\ngist: .*orchard.*\n---\n+# Draft\n\n$/);
    expect(await apply('gist', once)).toBe(once);
  });

  test('a description has at most 160 characters', async () => {
    expect((await apply('description', ON_TITLE)).replace(/^description: .{20,160}\n/m, '')).toBe(ARTICLE);
  });

  test('a slug comes from the title', async () => {
    expect(await apply('slug', ON_TITLE)).toBe(ARTICLE.replace('[town]', '[town]\nslug: notes-from-tuesday'));
  });

  test("a Pelican post's slug can be pinned", async () => {
    const header = 'Title: Old name\nDate: 2024-03-05\n';
    expect(await apply('slug.pin', `$0${header}\n${BODY}`)).toBe(`${header}Slug: old-name\n\n${BODY}`);
  });

  test('the light bulb leaves out the description and the slug', async () => {
    const kinds = (await (await open(ON_TITLE)).lightBulb()).map(({ kind }) => kind!.split('.')[2]);
    expect([...new Set(kinds)]).toEqual(['headline', 'keywords', 'gist']);
  });
});

describe('quiet', () => {
  test.each([
    ['the body', `${ARTICLE}$0`, { triggerKind: 2 }],
    ['other front matter', ARTICLE.replace('tags', '$0tags'), { triggerKind: 2 }],
    ['a comment in code', `${ARTICLE}\n~~~sh\n# fetch$0\n~~~\n`, { triggerKind: 2 }],
    ['fixes on save', ON_TITLE, { only: ['source.fixAll'] }],
    ['quick fixes', ON_TITLE, { only: ['quickfix'] }],
  ])('no analysis runs for %s', async (_name, text, context) => {
    const { open, analyse } = await connect();
    expect(await (await open(text)).actions(context)).toEqual([]);
    expect(analyse).not.toHaveBeenCalled();
  });

  test.each([
    ['', /no prose/],
    ['# Draft\n\nToo little to go on.', /30 words/],
    [GERMAN, /English/],
    [`# Draft\n\n\0${BODY}`, /binary/],
    [`# Draft\n\n${BODY}\n## Brief$0\n\nToo little to go on.`, /30 words/],
  ])('no light bulb and no hover, and a reason when asked (%#)', async (text, reason) => {
    const post = await open(text, { capabilities: { textDocument: { codeAction: { disabledSupport: true } } } });
    expect(await post.lightBulb()).toEqual([]);
    expect(await post.hover()).toBeNull();
    expect(await post.actions()).toMatchObject([{ disabled: { reason: expect.stringMatching(reason) } }]);
  });

  test.each([
    ['untitled:Untitled-1', true],
    ['vscode-vfs://github/me/site/post.mdx', true],
    ['git:/site/post.md?HEAD', false],
    ['vscode-notebook-cell:/notes.ipynb#W0', false],
  ])('%s is answered: %s', async (uri, isAnswered) => {
    const { open, analyse } = await connect();
    const post = await open(ON_TITLE, uri);
    expect([(await post.actions()).length > 0, !!(await post.hover()), analyse.mock.calls.length > 0]).toEqual(
      Array(3).fill(isAnswered),
    );
  });

  test('another client is sent no commands', async () => {
    const post = await open(ON_TITLE);
    expect(JSON.stringify([await post.actions(), await post.hover()])).not.toContain('command');
  });
});
