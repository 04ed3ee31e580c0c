import { ConfigurationTarget, window, workspace } from 'vscode';
import type { QuickInputButton, QuickPickItem, TextDocument } from 'vscode';
import { SHAPES } from '../server/analysis';
import type { Shape } from '../server/analysis';
import { SETTINGS_SECTION } from '../server/lsp/protocol';
import type { Steering, Suggestions } from '../server/lsp/protocol';
import { button } from './rows';
import { withoutIcons } from './text';

const SHORTER_BY = 5;
const SHORTEST = 10;

const SHAPE_EXAMPLES: Record<Shape, string> = {
  statement: 'Council approves night ferry',
  phrase: 'A night ferry for the islands',
  gerund: 'Crossing the sound at night',
  imperative: 'Take the night ferry',
  'how-to': 'How to book the night ferry',
  announcement: 'Announcing the night ferry',
  question: 'Who needs a night ferry?',
  list: '5 reasons to take the night ferry',
  topic: 'Night ferry: fares and times',
};

interface Situation {
  document: TextDocument;
  steering: Steering;
  shown: Suggestions;
}

/** Gives the new constraints, or nothing if the writer backed out. */
type Steer = (situation: Situation) => Promise<Steering | undefined>;

/** Offers words, and accepts any other that is typed. */
function pickWord(title: string, words: string[]): Promise<string | undefined> {
  const row = (word: string): QuickPickItem & { word: string } => ({ word, label: withoutIcons(word) });
  const picker = window.createQuickPick<ReturnType<typeof row>>();
  picker.title = title;
  picker.placeholder = 'Pick or type a word or phrase';
  picker.items = words.map(row);
  picker.onDidChangeValue((value) => (picker.items = [...new Set([value.trim(), ...words])].filter(Boolean).map(row)));
  picker.show();
  return new Promise<string | undefined>((resolve) => {
    picker.onDidAccept(() => resolve(picker.selectedItems[0]?.word ?? (picker.value.trim() || undefined)));
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
  });
}

const without = (words: readonly string[] = [], word: string): string[] =>
  words.filter((other) => other.toLowerCase() !== word.toLowerCase());

const requireWord: Steer = async ({ steering, shown }) => {
  const keywords = shown.keywords.map(({ text }) => text);
  const word = await pickWord('Require a Word', keywords);
  if (!word) return;
  return { ...steering, required: [...without(steering.required, word), word], banned: without(steering.banned, word) };
};

/** Adds to the list that is in force, since a narrower scope's list hides a wider one's. */
async function banForGood(document: TextDocument, word: string): Promise<void> {
  const settings = workspace.getConfiguration(SETTINGS_SECTION, document.uri);
  const { workspaceFolderValue, workspaceValue } = settings.inspect('bannedWords') ?? {};
  const { WorkspaceFolder, Workspace, Global } = ConfigurationTarget;
  const scope = workspaceFolderValue ? WorkspaceFolder : workspaceValue ? Workspace : Global;
  await settings.update('bannedWords', [...without(settings.get('bannedWords'), word), word], scope);
}

const banWord: Steer = async ({ document, steering, shown }) => {
  const words = shown.suggestions.flatMap(({ text }) => text.toLowerCase().split(/[:,?]?(?: |$)/));
  const word = await pickWord('Ban a Word', [...new Set(words)].filter(Boolean));
  if (!word) return;
  const always = { label: 'Always', description: 'Adds it to the setting heads.bannedWords' };
  const duration = await window.showQuickPick([{ label: 'For now' }, always], { title: `Ban “${word}”` });
  if (!duration) return;
  if (duration === always) await banForGood(document, word);
  return { ...steering, banned: [...without(steering.banned, word), word], required: without(steering.required, word) };
};

const chooseShape: Steer = async ({ steering }) => {
  const rows = SHAPES.map((shape) => ({ shape, label: shape, description: SHAPE_EXAMPLES[shape] }));
  const picked = await window.showQuickPick([{ shape: undefined, label: 'any' }, ...rows], { title: 'Choose a Shape' });
  return picked && { ...steering, shape: picked.shape };
};

const shorter: Steer = async ({ steering, shown }) => {
  const length = shown.suggestions[0]?.length ?? shown.maxLength;
  return { ...steering, maxLength: Math.max(SHORTEST, length - SHORTER_BY) };
};

const more: Steer = async ({ steering, shown }) => ({ ...steering, count: shown.count + 5 });

export const STEERING_BUTTONS = new Map<QuickInputButton, Steer>([
  [button('add', 'Require a Word'), requireWord],
  [button('circle-slash', 'Ban a Word'), banWord],
  [button('fold', 'Shorter'), shorter],
  [button('symbol-structure', 'Choose a Shape'), chooseShape],
  [button('unfold', 'More Suggestions'), more],
  [button('discard', 'Start Over'), async () => ({})],
]);

export function describeSteering({ required = [], banned = [], maxLength, shape }: Steering): string[] {
  return [
    ...required.map((word) => `with “${word}”`),
    ...banned.map((word) => `without “${word}”`),
    ...(maxLength ? [`up to ${maxLength} characters`] : []),
    ...(shape ? [shape] : []),
  ];
}
