import { spawn } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { CancellationTokenSource, createMessageConnection, WorkDoneProgress } from 'vscode-languageserver/node';
import { connect, headlineOf, headlinesOf, OWN_CLIENT } from '../lsp/session';
import { CLI, POSTS, siteWith, styleText, UNTITLED } from './posts';

/** The built server, on a folder. */
async function serveSite(files: Record<string, string>, settings = {}) {
  const root = siteWith(files);
  const uriOf = (name: string) => pathToFileURL(join(root, name)).href;
  const server = spawn(process.execPath, [CLI, 'lsp']);
  const client = createMessageConnection(server.stdout, server.stdin);
  onTestFinished(() => void (client.dispose(), server.kill()));
  const [diagnostics, messages] = [new Map(), [] as string[]];
  client.onNotification('textDocument/publishDiagnostics', (sent) => void diagnostics.set(sent.uri, sent.diagnostics));
  client.onNotification('window/showMessage', ({ message }) => void messages.push(message));
  client.listen();
  const folder = uriOf('.');
  await client.sendRequest('initialize', {
    processId: null,
    rootUri: folder,
    capabilities: {},
    initializationOptions: settings,
  });
  let version = 1;
  const range = { start: { line: 0, character: 0 }, end: { line: 0, character: 0 } };
  const actions = (name: string, context: object) =>
    client.sendRequest('textDocument/codeAction', { textDocument: { uri: uriOf(name) }, range, context });
  return {
    ...{ root, folder, client, messages, uriOf, actions },
    open: (name: string, text = files[name]) =>
      client.sendNotification('textDocument/didOpen', {
        textDocument: { uri: uriOf(name), languageId: 'markdown', version, text },
      }),
    change: (name: string, text: string) =>
      client.sendNotification('textDocument/didChange', {
        textDocument: { uri: uriOf(name), version: ++version },
        contentChanges: [{ text }],
      }),
    first: async (name: string) => headlineOf(headlinesOf(await actions(name, { diagnostics: [] }))[0]),
    problemsOf: (name: string) => diagnostics.get(uriOf(name)) ?? [],
    shown: () =>
      [...diagnostics]
        .flatMap(([uri, all]) => all.map(({ code, range }) => `${uri.split('/').pop()}:${range.start.line} ${code}`))
        .sort(),
  };
}

const eventually = (check: () => void) => vi.waitFor(check, 20_000);

test('learning reports progress, can be cancelled, and takes effect in an open article', async () => {
  const { root, folder, client, open, first } = await serveSite({ ...POSTS, 'new.md': UNTITLED });
  await open('new.md');
  expect(await first('new.md')).toContain('folding ladder');

  const cancellation = new CancellationTokenSource();
  client.onProgress(WorkDoneProgress.type, 'first', () => cancellation.cancel());
  const cancelled = await client.sendRequest('heads/learn', { folder, workDoneToken: 'first' }, cancellation.token);
  expect(cancelled.reason).toMatch(/Cancelled/);
  expect(existsSync(join(root, '.heads-style'))).toBe(false);

  const steps: unknown[] = [];
  client.onProgress(WorkDoneProgress.type, 'second', (step) => void steps.push(step.message));
  const learned = await client.sendRequest('heads/learn', { folder, workDoneToken: 'second' });
  expect(learned.summary).toMatch(/Learned from 10 posts/);
  expect(steps).toContain('Reading posts: 11 of 11');
  expect(await first('new.md')).toContain('Folding Ladder');
});

test('a damaged style, named in the settings, is reported once, left alone, and used once mended', async () => {
  const site = await serveSite({ 'a/new.md': UNTITLED, 'b/style.json': '{"form' }, { style: 'b/style.json' });
  await site.open('a/new.md');
  expect([await site.first('a/new.md'), await site.first('a/new.md')]).toEqual(
    Array(2).fill(expect.stringContaining('folding ladder')),
  );
  expect(site.messages).toEqual([expect.stringMatching(/style.json is not used: it is damaged/)]);
  expect(await site.client.sendRequest('heads/learn', { folder: site.folder })).toMatchObject({ isOccupied: true });
  expect(readFileSync(join(site.root, 'b/style.json'), 'utf8')).toBe('{"form');
  writeFileSync(join(site.root, 'b/style.json'), styleText({ casing: 'ap' }));
  expect(await site.first('a/new.md')).toContain('Folding Ladder');
});

test('a check reads unsaved text, and its problems follow edits, offer a fix and are cleared', async () => {
  const twin = POSTS['clean.md'];
  const site = await serveSite(
    { 'a.md': twin, 'b.md': twin, 'c.md': POSTS['paint.md'], 'd.md': UNTITLED, 'old/e.md': UNTITLED },
    { exclude: ['old'] },
  );
  await site.open('a.md');
  await site.open('c.md', UNTITLED);
  await site.open('d.md', POSTS['paint.md']);
  expect(await site.client.sendRequest('heads/check', { folders: [site.folder] })).toEqual({ checked: 4, flagged: 3 });
  expect(site.shown()).toEqual(['a.md:1 duplicate', 'b.md:1 duplicate', 'c.md:0 missing']);

  const [fix] = await site.actions('c.md', { diagnostics: site.problemsOf('c.md'), only: ['quickfix'] });
  const fixed = TextDocument.applyEdits(TextDocument.create('', '', 0, UNTITLED), fix.edit.changes[site.uriOf('c.md')]);
  expect(fixed).toMatch(/^---\ntitle: .*ladder.*\ndate:/);
  await site.change('c.md', fixed);
  await site.change('a.md', twin.replace('title:', 'draft: true\ntitle:'));
  await eventually(() => expect(site.shown()).toEqual(['a.md:2 duplicate', 'b.md:1 duplicate']));

  await site.change('a.md', twin.replace('How to', 'Ways to'));
  await eventually(() => expect(site.shown()).toEqual([]));
  await site.client.sendNotification('textDocument/didClose', { textDocument: { uri: site.uriOf('a.md') } });
  await eventually(() => expect(site.shown()).toEqual(['a.md:1 duplicate', 'b.md:1 duplicate']));
  await site.client.sendNotification('heads/clearFindings');
  await eventually(() => expect(site.shown()).toEqual([]));
});

test('without a disk, each root still has its own style, and the commands say why they cannot run', async () => {
  const { client, open } = await connect({ capabilities: OWN_CLIENT });
  client.onRequest('heads/readFile', ({ uri }) =>
    uri === 'vscode-vfs://host/a/.heads-style' ? styleText({ casing: 'ap' }) : null,
  );
  const first = async (uri: string) => headlineOf(headlinesOf(await (await open(UNTITLED, uri)).actions())[0]);
  expect(await first('vscode-vfs://host/a/posts/new.md')).toContain('Folding Ladder');
  expect(await first('vscode-vfs://host/b/posts/new.md')).toContain('folding ladder');
  const reason = expect.stringMatching(/needs a folder on disk/);
  expect(await client.sendRequest('heads/learn', { folder: 'vscode-vfs://host/a' })).toEqual({ reason });
  expect(await client.sendRequest('heads/check', { folders: ['file:///a'] })).toEqual({ reason });
});
