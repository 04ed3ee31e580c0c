// The built language server, over standard input and output: round trips, a book, and memory in a long session.
// Usage: npx tsx bench/server.ts [EDITS] [CLI]
import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { CancellationToken, CancellationTokenSource, createMessageConnection } from 'vscode-languageserver/node';

const [edits = '20000', cli = 'dist/cli.js'] = process.argv.slice(2);
const ARTICLE = readFileSync('examples/night-ferry.md', 'utf8');
const BODY = ARTICLE.slice(ARTICLE.lastIndexOf('---') + 3);
const TITLE = { line: 1, character: 8 };
const PROSE = { line: 7, character: 8 };

const server = spawn(process.execPath, [cli, 'lsp'], { stdio: ['pipe', 'pipe', 'inherit'] });
const client = createMessageConnection(server.stdout, server.stdin);
client.listen();
await client.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities: {} });

const open = (uri: string, text: string): Promise<void> =>
  client.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId: 'markdown', version: 0, text } });
const hover = (uri: string, token = CancellationToken.None): Promise<unknown> =>
  client.sendRequest('textDocument/hover', { textDocument: { uri }, position: TITLE }, token);
const lightBulb = (uri: string): Promise<unknown> =>
  client.sendRequest('textDocument/codeAction', {
    textDocument: { uri },
    range: { start: PROSE, end: PROSE },
    context: { diagnostics: [], triggerKind: 2 },
  });

/** Words that the server has never seen, so that no cache can answer. */
const freshBody = (seed: number): string =>
  BODY.replaceAll('ferry', `ferry${seed.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)])}`);

async function timed(request: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await request();
  return performance.now() - start;
}

async function roundTrips(): Promise<void> {
  const requests = {
    'empty round trip': () => hover('untitled:closed'),
    'repeated hover': () => hover('untitled:post'),
    'code actions in prose': () => lightBulb('untitled:post'),
  };
  const times = Object.values(requests).map((): number[] => []);
  for (let round = 0; round < 3000; round++) {
    for (const [i, request] of Object.values(requests).entries()) times[i].push(await timed(request));
  }
  const medians = times.map((list) => list.sort((a, b) => a - b)[list.length >> 1]);
  for (const [i, name] of Object.keys(requests).entries()) {
    console.log(`${name}: median ${medians[i].toFixed(3)} ms, ${(medians[i] / medians[0]).toFixed(2)} times empty`);
  }
}

async function longSession(): Promise<void> {
  for (let version = 1; version <= Number(edits); version++) {
    const contentChanges = [{ text: ARTICLE.replace(BODY, freshBody(version)) }];
    await client.sendNotification('textDocument/didChange', {
      textDocument: { uri: 'untitled:post', version },
      contentChanges,
    });
    await hover('untitled:post');
    if (version % Math.ceil(Number(edits) / 10) !== 0) continue;
    const kilobytes = Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)], { encoding: 'utf8' }));
    console.log(`after ${version} edits and hovers: ${Math.round(kilobytes / 1024)} MB resident`);
  }
}

async function book(): Promise<void> {
  await open('untitled:book', ARTICLE + Array.from({ length: 2 ** 20 / BODY.length }, (_, i) => freshBody(i)).join(''));
  const source = new CancellationTokenSource();
  const cancelled = hover('untitled:book', source.token).catch(() => undefined);
  await sleep(200);
  source.cancel();
  console.log(`1 MB book: cancelled in ${(await timed(() => cancelled)).toFixed(0)} ms`);

  let total: number | undefined;
  let longest = 0;
  void timed(() => hover('untitled:book')).then((time) => (total = time));
  while (total === undefined) longest = Math.max(longest, await timed(() => hover('untitled:post')));
  console.log(`1 MB book: hover in ${total.toFixed(0)} ms; another file waited at most ${longest.toFixed(0)} ms`);
}

await open('untitled:post', ARTICLE);
await roundTrips();
await longSession();
await book();
await client.sendRequest('shutdown');
await client.sendNotification('exit');
