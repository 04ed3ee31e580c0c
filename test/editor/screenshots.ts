// Takes the pictures in media/, for the README and the walkthrough. Usage: npm run screenshots
import { readFileSync } from 'node:fs';
import { launch } from './launch';
import { workbench } from './workbench';

const ARTICLE = 'night-ferry.md';
// Shares words with the suggestions, so that there is some overlap to show.
const TITLE = 'title: Good news about the night ferry';
const WIDTH = 960;
// Keeps the article's opening clear of the picker.
const PADDING = 300;

const { page, close } = await launch({
  files: { [ARTICLE]: readFileSync(`examples/${ARTICLE}`, 'utf8').replace(/^title: .*/m, TITLE) },
  settings: {
    'editor.fontSize': 12,
    'editor.padding.top': PADDING,
    'editor.hover.above': false,
    'editor.occurrencesHighlight': 'off',
    'breadcrumbs.enabled': false,
    'security.workspace.trust.banner': 'never',
    'workbench.activityBar.location': 'hidden',
  },
});

try {
  const ui = workbench(page);
  await ui.open(ARTICLE);
  await ui.command('View: Toggle Primary Side Bar Visibility');
  await page.setViewportSize({ width: WIDTH, height: 900 });

  const titleTop = async () => (await page.locator('.view-line', { hasText: 'title:' }).boundingBox())!.y - 20;

  for (const theme of ['light', 'dark']) {
    const shoot = async (name: string, y: number, height: number) => {
      await page.waitForTimeout(1000);
      await page.screenshot({ path: `media/${name}-${theme}.png`, clip: { x: 0, y, width: WIDTH, height } });
    };
    if (theme === 'dark') await ui.command('Preferences: Toggle between Light/Dark Themes');
    await page.locator(theme === 'dark' ? '.monaco-workbench.vs-dark' : '.monaco-workbench.vs').waitFor();

    await ui.suggest();
    await page.locator('.view-overlays [class*="TextEditorDecorationType"]').first().waitFor({ state: 'attached' });
    await shoot('picker', 0, 505);
    await ui.hover('Good');
    await shoot('hover', await titleTop(), 270);
    await ui.codeActions(2);
    await shoot('actions', await titleTop(), 322);
  }
} finally {
  await close();
}
