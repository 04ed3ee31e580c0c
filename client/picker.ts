import { env, window } from 'vscode';
import type { QuickInputButton, QuickPickItemButtonEvent, TextEditor } from 'vscode';
import { isRefusal, ScoreRequest, SuggestRequest } from '../server/lsp/protocol';
import type { Draft, Steering, Suggestions, Target } from '../server/lsp/protocol';
import { applyChange } from './apply';
import { createHighlighter } from './highlight';
import { COPY, EDIT, listRows, typedRow } from './rows';
import type { Row } from './rows';
import type { Server } from './server';
import { describeSteering, STEERING_BUTTONS } from './steering';
import { explain } from './text';

const TITLES: Record<Target['kind'], string> = {
  title: 'Headline',
  section: 'Heading for the Section',
  selection: 'Heading for the Selection',
};

/** Shows suggestions, scores what the writer types, and applies the one that is picked. */
export async function pickHeadline(server: Server, editor: TextEditor, wanted: Target): Promise<void> {
  const { document } = editor;
  const uri = document.uri.toString();
  const picker = window.createQuickPick<Row>();
  const highlighter = createHighlighter(editor);
  const { promise: outcome, resolve: finish, reject: fail } = deferred<string | undefined>();

  let target = wanted;
  let steering: Steering = {};
  let shown: Suggestions | undefined;
  let typed: Draft | undefined;
  let kept: Draft[] = [];
  let asking = false;
  let closed = false;

  const typedText = (): string => picker.value.trim().replace(/\s+/g, ' ');

  function render(): void {
    if (!shown || closed) return;
    const rows = listRows(shown, kept);
    const first = typed && typedRow(typed, shown.maxLength);
    picker.items = first ? [first, ...rows] : rows;
    picker.activeItems = first ? [first] : rows.filter((row) => row.sources).slice(0, 1);
  }

  async function suggest(): Promise<void> {
    const asked = steering;
    picker.title = [TITLES[target.kind], ...describeSteering(asked)].join(', ');
    picker.busy = true;
    picker.show();
    const answer = await server.ask(SuggestRequest, { uri, target, steering: asked });
    if (asked !== steering || closed) return;
    if (isRefusal(answer)) {
      explain(answer);
      return finish(undefined);
    }
    shown = answer;
    target = answer.target;
    picker.busy = false;
    render();
  }

  async function scoreTyped(): Promise<void> {
    const text = typedText();
    const answer = text ? await server.ask(ScoreRequest, { uri, target, text }) : undefined;
    if (text !== typedText()) return;
    typed = answer && !isRefusal(answer) ? answer : undefined;
    render();
  }

  async function steer(button: QuickInputButton): Promise<void> {
    if (!shown) return;
    // A question's picker hides this one, which must not count as Escape.
    asking = true;
    steering = (await STEERING_BUTTONS.get(button)?.({ document, steering, shown })) ?? steering;
    asking = false;
    await suggest();
  }

  async function actOnRow({ button, item }: QuickPickItemButtonEvent<Row>): Promise<void> {
    const text = item.text ?? '';
    if (button === COPY) {
      await env.clipboard.writeText(text);
      window.setStatusBarMessage('Headline copied', 3000);
      return;
    }
    if (button !== EDIT && typed) kept = [...kept.filter((draft) => draft.text !== text), typed];
    picker.value = button === EDIT ? text : '';
    await scoreTyped();
  }

  function accept(): void {
    // Enter may come before the last keystroke has been scored. What was typed is still what is meant.
    const text = typedText() && typedText() !== typed?.text ? typedText() : picker.selectedItems[0]?.text;
    if (text) finish(text);
  }

  picker.placeholder = 'Pick a suggestion, or type your own to have it scored';
  picker.buttons = [...STEERING_BUTTONS.keys()];
  picker.onDidChangeActive(([row]) => highlighter.show((shown?.version === document.version && row?.sources) || []));
  picker.onDidChangeValue(() => scoreTyped().catch(fail));
  picker.onDidTriggerButton((button) => steer(button).catch(fail));
  picker.onDidTriggerItemButton((event) => actOnRow(event).catch(fail));
  picker.onDidAccept(accept);
  picker.onDidHide(() => asking || finish(undefined));
  suggest().catch(fail);

  const text = await outcome.finally(() => {
    closed = true;
    picker.dispose();
    highlighter.dispose();
  });
  if (text && text !== shown?.current?.text) await applyChange(server, { uri, kind: 'headline', target, text });
}

/** `Promise.withResolvers`, which the Node of VS Code 1.91 lacks. */
function deferred<Value>(): { promise: Promise<Value>; resolve(value: Value): void; reject(error: unknown): void } {
  let settle!: { resolve(value: Value): void; reject(error: unknown): void };
  const promise = new Promise<Value>((resolve, reject) => (settle = { resolve, reject }));
  return { promise, ...settle };
}
