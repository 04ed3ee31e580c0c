import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { ARTICLE, HEADLINE_LABEL, withTitle } from '../lsp/articles';
import { findNeovim } from './tools';

let neovim: string;
beforeAll(() => void (neovim = findNeovim()));

test('Neovim, set up as the docs say, shows the hover, applies a headline and undoes it', () => {
  const folder = mkdtempSync(join(tmpdir(), 'heads-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const snippet = /```lua\n(.*?)```/s.exec(readFileSync('docs/other-editors.md', 'utf8'))![1];
  const command = [process.execPath, resolve('dist/cli.js')].map((word) => JSON.stringify(word)).join(', ');
  writeFileSync(join(folder, 'init.lua'), snippet.replace("{ 'heads', 'lsp'", `{ ${command}, 'lsp'`));
  writeFileSync(join(folder, 'post.md'), ARTICLE);

  const flags = ['--headless', '--clean', '-n', '-u', join(folder, 'init.lua'), '-l', 'test/editor/neovim.lua'];
  const env = { ...process.env, XDG_STATE_HOME: folder };
  const seen = JSON.parse(execFileSync(neovim, [...flags, join(folder, 'post.md')], { env, encoding: 'utf8' }));

  const headline = HEADLINE_LABEL.exec(seen.actions[0])![1];
  expect(seen.hover).toMatch(/Score \d+/);
  expect(seen.hover).toContain(headline);
  expect(seen.hover, 'the limit in the snippet').toContain('of 70 characters');
  expect(seen.hover).not.toContain('command:');
  expect(seen.edited).toBe(withTitle(headline));
  expect(seen.undone).toBe(ARTICLE);
});
