import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { EditRequest } from '../../server/lsp/protocol';
import { rougeSummary } from '../../server/metrics/rouge';
import { ARTICLE, BODY, HEADLINE_LABEL, withTitle } from './articles';
import { connect, open, OWN_CLIENT } from './session';

const hoverOver = async (title: string, options?: Parameters<typeof open>[1]) =>
  (await open(`---\ntitle: $0${JSON.stringify(title)}\n---\n${BODY}`, options)).hover();

test('a title gets its score, the reasons, the alternatives and the keywords', async () => {
  const title = 'Zebras in the community orchard';
  const post = await open(`# $0${title}\n\n${BODY}`);
  const hover = await post.hover();
  expect(hover).toMatch(/^\*\*Score \d+\*\* out of 100 · 31 of 60 characters/);
  expect(hover).toMatch(/Reads \w+ly\. Covers: [^.]*orchard.* Misses: .* Not in the text: zebras\./i);
  expect(hover).toMatch(/^Keywords: .*orchard/m);
  expect(hover).toContain('ROUGE is overlap with your title, not quality.');

  const [, best, score] = HEADLINE_LABEL.exec((await post.actions())[0].title)!;
  const [one, two, longest] = (['1', '2', 'L'] as const).map((variant) =>
    rougeSummary(best, title)[variant].toFixed(2),
  );
  expect(hover).toContain(`- **${best}** (${score}, ROUGE-1 ${one}, ROUGE-2 ${two}, ROUGE-L ${longest})`);
});

test('length counts graphemes, and says how far over the limit it is', async () => {
  expect(await hoverOver('🌊 Tides 👩‍👩‍👧')).toContain('9 of 60 characters');
  expect(await hoverOver('orchard '.repeat(8).trim())).toContain('63 characters, 3 over the limit of 60');
});

test.each(['{{ .Name }}', ''])('the title %j gets alternatives, but no score or overlap', async (title) => {
  const hover = await hoverOver(title);
  expect(hover).toMatch(/^- \*\*.+\*\* \(\d+\)$/m);
  expect(hover).not.toMatch(/Score|ROUGE/);
});

test('a heading is scored against its own section', async () => {
  expect(await (await open(ARTICLE.replace('Details', '$0Orchard'))).hover()).toMatch(/Not in the text: orchard/i);
});

test('the body has no hover, and costs no analysis', async () => {
  const { open, analyse } = await connect();
  expect(await (await open(ARTICLE.replace('gasworks', '$0gasworks'))).hover()).toBeNull();
  expect(analyse).not.toHaveBeenCalled();
});

test('a listed keyword shows its score, however it is spelled', async () => {
  const hoverOverTag = async (tag: string) => (await open(ARTICLE.replace('[town]', `[$0${tag}]`))).hover();
  expect(await hoverOverTag('Orchards')).toMatch(/^\*\*Score \d+\*\* out of 100 for the keyword “.*orchard”/);
  expect(await hoverOverTag('zebras')).toBe('“zebras” is not among the keywords of this article.');
});

test('article text stays text', async () => {
  const tag = '[click](command:evil) <img src=x> **$(bug)** https://a.example www.a.example me@a.example &amp; \\';
  const post = await open(ARTICLE.replace('[town]', `['$0${tag}']`), { capabilities: OWN_CLIENT });
  const markdown = new MarkdownIt({ html: true, linkify: true });
  const tokens = markdown.parseInline((await post.hover())!, {})[0].children!;
  expect(tokens.map(({ type, content }) => [type, content])).toEqual([['text', expect.stringContaining(tag)]]);
});

test('a client without Markdown gets plain text', async () => {
  const capabilities = { textDocument: { hover: { contentFormat: ['plaintext'] } } };
  expect(await hoverOver('Draft', { capabilities })).toMatch(/^Score \d+ out of 100[^*]+$/);
});

test('a link survives being decoded twice, and lands on the title as it is when clicked', async () => {
  const { client, open } = await connect({ capabilities: OWN_CLIENT });
  const post = await open(ARTICLE.replace('Notes', '$0Notes'), 'file:///my%20posts/(draft).md');
  const [, headline, query] = /\[([^\]]+)\]\(command:heads\.apply\?([^ )]+)/.exec((await post.hover())!)!;
  const [change] = JSON.parse(decodeURIComponent(decodeURIComponent(query)));

  const moved = ARTICLE.replace('title:', 'draft: true\ntitle:');
  await post.change(moved);
  const { version, edits } = await client.sendRequest(EditRequest, change);
  expect([version, post.after(edits)]).toEqual([2, withTitle(headline, moved)]);
});
