import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ARTICLE, withTitle } from '../lsp/articles';
import { launch } from './launch';
import { eventually, workbench } from './workbench';

let session: Awaited<ReturnType<typeof launch>>;

beforeAll(async () => {
  session = await launch({ files: { 'post.md': ARTICLE }, web: true });
});
afterAll(() => session?.close());

test('the web build runs its server in a worker, and suggests what the desktop does', async () => {
  const ui = workbench(session.page);
  const output = execFileSync(process.execPath, ['dist/cli.js', 'suggest', '--json', '-'], { input: ARTICLE });
  const expected: { text: string; score: number }[] = JSON.parse(output.toString()).headlines;

  await ui.open('post.md');
  const headline = await ui.suggest();
  const rows = await ui.rows.filter({ hasText: 'ROUGE-1' }).all();
  const shown = rows.map(async (row) => ({
    text: await ui.label(row),
    score: Number(/Score (\d+)/.exec(await row.innerText())![1]),
  }));
  expect(await Promise.all(shown)).toEqual(expected.map(({ text, score }) => ({ text, score })));
  expect(execFileSync('ps', ['-A', '-ww', '-o', 'args'], { encoding: 'utf8' })).not.toContain(
    `${session.root}/exts/heads`,
  );

  await ui.press('Enter');
  await eventually(async () => expect(await ui.text()).toBe(`${withTitle(headline)}\n`));
});
