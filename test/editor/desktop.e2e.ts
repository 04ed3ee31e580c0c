import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { ARTICLE, HEADLINE_LABEL, SECTION, withTitle } from '../lsp/articles';
import { launch } from './launch';
import { eventually, workbench } from './workbench';
import type { Workbench } from './workbench';

const SHORT = '# Draft\n\nToo little to go on.\n';

let session: Awaited<ReturnType<typeof launch>>;
let ui: Workbench;

const expectText = (text: string) => eventually(async () => expect(await ui.text()).toBe(`${text}\n`));
const suggestions = async () => Promise.all((await ui.rows.filter({ hasText: 'ROUGE-1' }).all()).map(ui.label));

async function undo() {
  await ui.press('ControlOrMeta+z');
  await expectText(ARTICLE);
}

beforeAll(async () => {
  session = await launch({
    files: { 'post.md': ARTICLE, 'short.qmd': SHORT },
  });
  ui = workbench(session.page);
});
beforeEach(() => ui.open('post.md'));
afterEach(async ({ task }) => {
  if (task.result?.state !== 'fail') return;
  await ui.page.screenshot({ path: `.cache/failures/${task.name.replace(/\W+/g, '-')}.png` });
  await ui.command('File: Revert File');
});
afterAll(() => session?.close());

test('in Restricted Mode, the palette replaces the title in one undo step', async () => {
  await ui.page.locator('.statusbar').getByText('Restricted Mode').waitFor();
  const headline = await ui.suggest();
  expect(await ui.label(ui.rows.first())).toBe('Notes from Tuesday');
  expect(await ui.focusedRow.innerText()).toMatch(/Score \d+\s+\d+\/60 chars · ROUGE-1 \d\.\d\d/);
  await ui.press('Enter');
  await expectText(withTitle(headline));
  await undo();
});

test('a code action replaces the title in one undo step', async () => {
  const labels = await ui.codeActions(2);
  expect(labels).toContainEqual(expect.stringMatching(/^Add keywords to tags: .*orchard/));
  const label = labels.find((label) => HEADLINE_LABEL.test(label))!;
  await ui.chooseAction(label);
  await expectText(withTitle(HEADLINE_LABEL.exec(label)![1]));
  await undo();
});

test('the hover explains the score without scrolling, and its links apply a headline', async () => {
  const text = await ui.hover('Tuesday');
  expect(text).toMatch(/Misses.*orchard/);
  expect(text).toMatch(/ROUGE/);
  const content = ui.hoverWidget.locator('.monaco-hover-content');
  expect(await content.evaluate((box) => box.scrollHeight - box.clientHeight)).toBeLessThanOrEqual(1);
  const link = content.locator('table a').first();
  const headline = await link.innerText();
  await link.click();
  await expectText(withTitle(headline));
  await undo();
});

test('the picker highlights source words, and Escape leaves the text alone', async () => {
  await ui.suggest();
  const highlights = ui.page.locator('.view-overlays [class*="TextEditorDecorationType"]');
  await highlights.first().waitFor({ state: 'attached' });
  await ui.press('Escape');
  await highlights.first().waitFor({ state: 'detached' });
  await expectText(ARTICLE);
});

test('the picker copies, edits, scores and keeps drafts, and shows them as text', async () => {
  const headline = await ui.suggest();
  await ui.pressButton('Edit Before Applying', ui.focusedRow);
  await eventually(async () => expect(await ui.input.inputValue()).toBe(headline));

  const draft = 'An orchard $(bug) for the town';
  await ui.input.fill(draft);
  await eventually(async () => expect(await ui.label(ui.focusedRow)).toBe(draft));
  expect(await ui.focusedRow.innerText()).toMatch(/Score \d+ · your draft\s+30\/60 chars/);
  await ui.pressButton('Copy', ui.focusedRow);
  await eventually(async () => expect(await ui.page.evaluate(() => navigator.clipboard.readText())).toBe(draft));
  await ui.pressButton('Keep to Compare', ui.focusedRow);
  await eventually(async () => expect(await ui.input.inputValue()).toBe(''));
  await eventually(async () => expect(await ui.label(ui.rows.nth(1))).toBe(draft));

  await ui.input.fill('Apples at the gasworks');
  await ui.press('Enter');
  await expectText(withTitle('Apples at the gasworks'));
  await undo();
});

test('the picker is steered by a required word, a ban and a shorter limit', async () => {
  const expectEach = (pattern: RegExp) =>
    eventually(async () => {
      const shown = await suggestions();
      expect(shown).not.toEqual([]);
      for (const headline of shown) expect(headline).toMatch(pattern);
    });
  await ui.suggest();
  await ui.pressButton('Require a Word');
  await ui.answer('Require a Word', 'gasworks');
  await expectEach(/gasworks/i);

  await ui.pressButton('Start Over');
  await ui.pressButton('Ban a Word');
  await ui.answer('Ban a Word', 'pruning');
  await ui.answer('Ban “pruning”', 'Always');
  await eventually(async () =>
    expect(JSON.parse(readFileSync(session.settingsFile, 'utf8'))['heads.bannedWords']).toEqual(['pruning']),
  );
  await ui.page.locator('.quick-input-title', { hasText: 'Headline, without “pruning”' }).waitFor();

  await ui.pressButton('Shorter');
  await ui.page.locator('.quick-input-title', { hasText: /up to \d+ characters/ }).waitFor();
  await ui.press('Escape');
  await expectText(ARTICLE);
});

test('a section gets a heading from its own text', async () => {
  await ui.goToLine(12);
  const heading = await ui.suggest('HEADS: Suggest Heading for Section');
  expect(SECTION).toContain((await ui.focusedRow.innerText()).split(' · ').at(-1).trim());
  await ui.press('Enter');
  await expectText(ARTICLE.replace('Details', heading));
  await undo();
});

test('a selection gets a new heading', async () => {
  await ui.goToLine(6);
  await ui.press('Shift+End');
  const heading = await ui.suggest('HEADS: Suggest Heading for Selection');
  await ui.press('Enter');
  await expectText(ARTICLE.replace('The town council', `## ${heading}\n\n$&`));
  await undo();
});

test('a slug is written on request', async () => {
  await ui.command('HEADS: Write Slug');
  await expectText(ARTICLE.replace('[town]', '[town]\nslug: notes-from-tuesday'));
  await undo();
});

test('keywords are merged into the tags', async () => {
  await ui.command('HEADS: Add Keywords');
  await ui.rows
    .filter({ hasText: /Score \d+/ })
    .first()
    .waitFor();
  await ui.press('Enter');
  await eventually(async () => expect(await ui.text()).toMatch(/^tags: \[town, .*orchard.*\]$/m));
  await undo();
});

test('too little prose, here in a Quarto file, gets a plain message and no change', async () => {
  await ui.open('short.qmd');
  await ui.command('HEADS: Suggest Headline');
  await ui.message(/30 words/);
  await expectText(SHORT);
});

test('an untitled buffer gets a headline', async () => {
  await ui.command('HEADS: Open Example Article');
  await ui.page.locator('.monaco-editor.focused[data-uri^="untitled:"]').waitFor();
  const headline = await ui.suggest();
  await ui.press('Enter');
  await eventually(async () => expect(await ui.text()).toContain(headline));
  await ui.command('View: Revert and Close Editor');
});

test('an empty title is completed', async () => {
  await ui.goToLine(2);
  await ui.press('Shift+End');
  await ui.page.keyboard.type('title:');
  const row = ui.page.locator('.suggest-widget .monaco-list-row.focused');
  await eventually(async () => {
    await ui.page.keyboard.type(' ');
    await row.waitFor({ timeout: 5000 });
  });
  const headline = await ui.label(row);
  await ui.press('Enter');
  await eventually(async () => expect(await ui.text()).toContain(headline));
  await ui.command('File: Revert File');
  await expectText(ARTICLE);
});

test('the read-only side of a diff is left alone', async () => {
  await ui.command('File: Compare Active File with Saved');
  await ui.page.locator('.monaco-diff-editor .editor.original .view-line').first().click();
  await ui.command('HEADS: Suggest Headline');
  await ui.message(/read-only/);
  await ui.command('View: Close Editor');
});

test('the server comes back after a crash and after Restart', async () => {
  const serverIds = () =>
    execFileSync('ps', ['-A', '-ww', '-o', 'pid,args'], { encoding: 'utf8' })
      .split('\n')
      .filter((line) => line.includes(session.root) && line.includes('extension/server.js'))
      .map((line) => parseInt(line));
  const headline = await ui.suggest();
  for (const end of [(id: number) => process.kill(id, 'SIGKILL'), () => ui.command('HEADS: Restart')]) {
    const [before] = serverIds();
    await end(before);
    await eventually(async () => expect(serverIds().map((id) => id === before)).toEqual([false]));
    expect(await ui.suggest()).toBe(headline);
  }
  await ui.press('Escape');
  await expectText(ARTICLE);
});
