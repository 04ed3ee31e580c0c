import { expect, test, vi } from 'vitest';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver';
import { Recent } from '../../server/lsp/recent';
import { ARTICLE } from './articles';
import { connect, engine } from './session';

const ON_TITLE = ARTICLE.replace('Notes', '$0Notes');

/** A session in which the first analysis goes on until it is released. */
async function withLongWork() {
  const work = { started: false, released: false };
  function* analyse(...args: Parameters<typeof engine.analyse>) {
    if (!work.started) for (work.started = true; !work.released;) yield;
    return yield* engine.analyse(...args);
  }
  const session = await connect({ load: () => ({ analyse }) });
  const post = await session.open(ON_TITLE);
  const source = new CancellationTokenSource();
  const answer = session.client.sendRequest('textDocument/hover', post.at, source.token).catch(({ code }) => code);
  await vi.waitUntil(() => work.started, 30_000);
  return { ...session, post, work, source, answer };
}

test('a version is analysed once, and only when asked about', async () => {
  const { open, analyse } = await connect();
  const post = await open(ON_TITLE);
  await Promise.all([post.hover(), post.actions(), post.hover()]);
  for (const ending of 'abc') await post.change(ARTICLE.replace('Tuesday', ending));
  expect(await post.hover()).toContain('12 of 60 characters');
  expect(analyse).toHaveBeenCalledTimes(2);
});

test('long work holds up neither another file nor its own cancellation, and is taken up again', async () => {
  const { open, post, work, source, answer, analyse } = await withLongWork();
  expect(await (await open(ON_TITLE)).hover()).toContain('Score');
  source.cancel();
  expect(await answer).toBe(LSPErrorCodes.RequestCancelled);
  work.released = true;
  expect(await post.hover()).toContain('Score');
  expect(analyse).toHaveBeenCalledTimes(2);
});

test('an edit ends the work on the older text', async () => {
  const { post, answer } = await withLongWork();
  await post.change(`${ARTICLE}\n`);
  expect(await answer).toBe(LSPErrorCodes.ContentModified);
});

test('a failed request does not end the server', async () => {
  const load = vi.fn(() => engine);
  load.mockImplementationOnce(() => {
    throw new Error('The headline model is damaged.');
  });
  const { client, open } = await connect({ load });
  const post = await open(ON_TITLE);
  await expect(post.hover()).rejects.toThrow('The headline model is damaged.');
  await expect(client.sendRequest('textDocument/codeAction', {})).rejects.toThrow();
  expect(await post.hover()).toContain('Score');
});

test('a cache drops what was used longest ago', () => {
  const recent = new Recent<number>(2);
  expect([...'abacab'].map((key, time) => recent.get(key, () => time))).toEqual([0, 1, 0, 3, 0, 5]);
});
