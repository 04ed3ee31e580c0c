import { afterAll, beforeAll, expect, test } from 'vitest';
import { POSTS, UNTITLED } from '../site/posts';
import { launch } from './launch';
import { eventually, workbench } from './workbench';

let session: Awaited<ReturnType<typeof launch>>;

beforeAll(async () => {
  session = await launch({ files: { ...POSTS, 'new.md': UNTITLED, 'copy.md': POSTS['paint.md'] } });
});
afterAll(() => session?.close());

test('a learned style shapes the quick fix for a missing title, and the problems are cleared on request', async () => {
  const ui = workbench(session.page);
  const problems = ui.page.locator('.markers-panel .monaco-list-row', { hasText: 'Try:' });
  await ui.open('new.md');
  await ui.command('HEADS: Learn House Style');
  await ui.message('Learned from 11 posts');
  await ui.command('HEADS: Check All Titles');
  await problems.filter({ hasText: /There is no title.*Folding Ladder/ }).waitFor();

  await eventually(async () => {
    await ui.goToLine(1);
    await ui.press('ControlOrMeta+.');
    await ui.actionRows.filter({ hasText: /^Set title: .*Folding Ladder/ }).waitFor({ timeout: 5000 });
  });
  await ui.press('Enter');
  await eventually(async () => expect(await ui.text()).toMatch(/^---\ntitle: .*Folding Ladder/));
  await eventually(async () => expect(await problems.count()).toBe(2));
  await ui.command('HEADS: Clear Title Problems');
  await eventually(async () => expect(await problems.count()).toBe(0));
});
