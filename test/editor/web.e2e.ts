import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ARTICLE, withTitle } from '../lsp/articles';
import { styleText, UNTITLED } from '../site/posts';
import { launch } from './launch';
import { eventually, workbench, type Workbench } from './workbench';

let session: Awaited<ReturnType<typeof launch>>;

beforeAll(async () => {
  session = await launch({ web: true });
});
afterAll(() => session?.close());

async function create(ui: Workbench, name: string, text: string) {
  const explorer = ui.page.locator('.explorer-folders-view');
  await eventually(async () => {
    await explorer.dblclick();
    await explorer.locator('input').fill(name, { timeout: 5000 });
  });
  await ui.press('Enter');
  await ui.page.locator(`.monaco-editor.focused[data-uri="tmp:/${name}"]`).waitFor();
  await ui.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await eventually(async () => {
    await ui.press('ControlOrMeta+a');
    await ui.press('ControlOrMeta+v');
    await expect.poll(ui.text, { timeout: 5000 }).toBe(`${text}\n`);
  });
}

test('in a virtual workspace, the web build suggests from a worker what the desktop does', async () => {
  const ui = workbench(session.page);
  const output = execFileSync(process.execPath, ['dist/cli.js', 'suggest', '--json', '-'], { input: ARTICLE });
  const expected: { text: string; score: number }[] = JSON.parse(output.toString()).headlines;

  await create(ui, 'post.md', ARTICLE);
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

test('the web build uses a house style, and says that it cannot learn one', async () => {
  const ui = workbench(session.page);
  await create(ui, '.heads-style', styleText({ casing: 'ap' }));
  await ui.command('File: Save');
  await create(ui, 'new.md', UNTITLED);
  expect(await ui.suggest()).toContain('Folding Ladder');
  await ui.press('Escape');
  await ui.command('HEADS: Learn House Style');
  await ui.message('needs a folder on disk');
});
