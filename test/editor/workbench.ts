// The gestures of a writer. One that a busy workbench can miss is repeated until its effect shows.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';

const PATIENCE = 90_000;

export async function eventually<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

const appears = (locator: Locator, timeout = 5000) => locator.first().waitFor({ timeout });
const plain = (text: string) => text.replaceAll('\u00a0', ' ');

export function workbench(page: Page) {
  const input = page.locator('.quick-input-box input');
  const rows = page.locator('.quick-input-list .monaco-list-row');
  const focusedRow = page.locator('.quick-input-list .monaco-list-row.focused');
  const lines = page.locator('.editor-group-container.active .editor-instance .view-line');
  const hoverWidget = page.locator('.monaco-hover:visible');
  const actionRows = page.locator('.action-widget .monaco-list-row.action');
  const press = (key: string) => page.keyboard.press(key);
  // Elsewhere it would raise a tooltip, which can cover a button.
  const restMouse = () => page.mouse.move(0, 0);
  const label = async (row: Locator) => plain(await row.locator('.label-name').first().innerText());

  async function quickOpen(query: string, name: string) {
    const row = rows.filter({ has: page.getByText(name, { exact: true }) }).first();
    await eventually(async () => {
      await press('F1');
      await input.fill(query, { timeout: 5000 });
      await appears(row);
    });
    await row.click();
    await restMouse();
  }

  const command = (name: string) => quickOpen(`>${name}`, name);

  async function goToLine(line: number) {
    await eventually(async () => {
      await press('Escape');
      await press('F1');
      await input.fill(`:${line}`, { timeout: 5000 });
      await appears(rows.filter({ hasText: new RegExp(`line ${line}\\b`) }));
      await press('Enter');
      await appears(page.locator('.statusbar').getByText(`Ln ${line},`));
    });
  }

  return {
    page,
    input,
    rows,
    focusedRow,
    hoverWidget,
    actionRows,
    press,
    label,
    command,
    goToLine,

    async open(file: string) {
      await quickOpen(file, file);
      await appears(page.locator(`.monaco-editor.focused[data-uri$="${file}"] .view-line`), 60_000);
    },

    /** The lines on screen, in order. */
    async text() {
      const drawn = await lines.evaluateAll((all) => all.map((line) => [line.offsetTop, line.textContent] as const));
      return plain(drawn.sort((a, b) => a[0] - b[0]).reduce((text, [, line]) => `${text}${line}\n`, ''));
    },

    /** Runs a command that opens the picker, and returns the suggestion that Enter would apply. */
    async suggest(name = 'HEADS: Suggest Headline') {
      await command(name);
      await appears(focusedRow.filter({ hasText: /\d+\/\d+ chars/ }), PATIENCE);
      return label(focusedRow);
    },

    /** Hovers over a word, and returns what our hover says. */
    hover: (word: string, expected = /Score \d+/) =>
      eventually(async () => {
        await press('Escape');
        await restMouse();
        const { x, y } = await lines.filter({ hasText: word }).evaluateAll((all, word) => {
          const texts = document.createTreeWalker(
            all.sort((a, b) => a.offsetTop - b.offsetTop)[0],
            NodeFilter.SHOW_TEXT,
          );
          while (!texts.nextNode()!.textContent!.includes(word));
          const range = document.createRange();
          range.setStart(texts.currentNode, texts.currentNode.textContent!.indexOf(word) + 1);
          return range.getBoundingClientRect().toJSON();
        }, word);
        await page.mouse.move(x, y + 8, { steps: 3 });
        await appears(hoverWidget.filter({ hasText: expected }));
        return plain(await hoverWidget.first().innerText());
      }),

    /** Opens the code actions of a line, and returns their labels. */
    codeActions: (line: number) =>
      eventually(async () => {
        await goToLine(line);
        await press('ControlOrMeta+.');
        await appears(actionRows.filter({ hasText: 'ROUGE-1' }));
        return (await actionRows.locator('.title').allInnerTexts()).map(plain);
      }),

    async chooseAction(title: string) {
      const focused = actionRows.and(page.locator('.focused')).locator('.title');
      while (plain(await focused.innerText()) !== title) await press('ArrowDown');
      await press('Enter');
    },

    async pressButton(name: string, within = page.locator('.quick-input-titlebar')) {
      await within.getByRole('button', { name }).click();
      await restMouse();
    },

    /** Picks a row of a question that the picker asks. */
    async answer(title: string, text: string) {
      await appears(page.locator('.quick-input-title', { hasText: title }), 60_000);
      await input.fill(text);
      await focusedRow.filter({ hasText: text }).click();
      await restMouse();
    },

    message: (text: string | RegExp) => appears(page.locator('.notification-toast', { hasText: text }), PATIENCE),
  };
}

export type Workbench = ReturnType<typeof workbench>;
