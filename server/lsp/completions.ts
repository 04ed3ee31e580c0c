// title: $0   ->   title: Night ferry approved
import { CompletionItemKind } from 'vscode-languageserver';
import type { CancellationToken, CompletionItem, CompletionList, CompletionParams } from 'vscode-languageserver';
import type { Headline } from '../analysis';
import { mayBeOnTitleOrHeading } from '../markdown/locate';
import type { Splice } from '../markdown/splice';
import { lineStart } from '../markdown/text';
import type { Feature } from './feature';
import { toEdits, toOffset } from './positions';
import { isRefusal } from './protocol';
import { slotAt, type Slot } from './slots';
import { headlinesFor } from './suggestions';
import type { Post, Workspace } from './workspace';

const OPENS_VALUE = /^[\s>]*#{1,6} +$|^\s*["']?[\w-]+["']? *[:=] *["']?$/;

/** LSP wants a completion's range to hold the cursor. */
function stretched(text: string, splice: Splice, offset: number): Splice {
  const start = Math.min(splice.start, offset);
  const end = Math.max(splice.end, offset);
  return { start, end, text: text.slice(start, splice.start) + splice.text + text.slice(splice.end, end).trimEnd() };
}

function itemOf(
  { document, markdown }: Post,
  slot: Slot,
  offset: number,
  headline: Headline,
  rank: number,
): CompletionItem[] {
  const splices = slot.edit(headline.text);
  const own = splices.find(({ start }) => lineStart(markdown.text, start) === lineStart(markdown.text, offset));
  if (!own) return [];
  const main = stretched(markdown.text, own, offset);
  const [textEdit, ...additionalTextEdits] = toEdits(document, [main, ...splices.filter((splice) => splice !== own)]);
  return [
    {
      label: headline.text,
      kind: CompletionItemKind.Text,
      detail: `Score ${headline.score}`,
      documentation: headline.sentence,
      sortText: String(rank).padStart(2, '0'),
      filterText: markdown.text.slice(main.start, offset) + headline.text,
      textEdit,
      additionalTextEdits,
    },
  ];
}

async function provide(
  workspace: Workspace,
  { textDocument, position }: CompletionParams,
  token: CancellationToken,
): Promise<CompletionList | null> {
  const document = workspace.find(textDocument.uri);
  if (!document) return null;
  const text = document.getText();
  const offset = toOffset(document, position);
  if (!OPENS_VALUE.test(text.slice(lineStart(text, offset), offset)) || !mayBeOnTitleOrHeading(text, offset))
    return null;

  const post = await workspace.read(document, token);
  const slot = post.settings.completions ? slotAt(post, offset) : undefined;
  if (slot?.place?.text !== '') return null;
  const analysis = await post.analyse(slot.span);
  if (isRefusal(analysis)) return null;
  const items = headlinesFor(post, slot, analysis).flatMap((headline, rank) =>
    itemOf(post, slot, offset, headline, rank),
  );
  return { isIncomplete: false, items };
}

export const completions: Feature = (connection, workspace) => {
  connection.onCompletion((params, token) => provide(workspace, params, token));
  return { completionProvider: { triggerCharacters: [' '] } };
};
