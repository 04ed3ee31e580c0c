import { CodeActionTriggerKind } from 'vscode-languageserver';
import type { CancellationToken, CodeAction, CodeActionParams, WorkspaceEdit } from 'vscode-languageserver';
import { mayBeOnTitleOrHeading } from '../markdown/locate';
import type { Span } from '../markdown/prose';
import type { Splice } from '../markdown/splice';
import { lineEnd } from '../markdown/text';
import type { ActionSource, Offer } from './action-source';
import { splicesOf } from './edits';
import type { Feature } from './feature';
import { HEADLINE_ACTIONS } from './headline-actions';
import { METADATA_ACTIONS } from './metadata';
import { toEdits, toSpan } from './positions';
import { isRefusal, PICK_COMMAND } from './protocol';
import type { TargetParams } from './protocol';
import { QUICK_FIX, quickFixOf } from './quick-fixes';
import { selectionSlot, slotAt, titleSlot, type Slot } from './slots';
import type { Post, Workspace } from './workspace';

const SOURCES: ActionSource[] = [HEADLINE_ACTIONS, ...METADATA_ACTIONS];
const PICKER_KIND = 'refactor.rewrite.picker';

/** Kinds nest: `refactor` asks for every kind that starts with it. */
const isWanted = (kind: string, only?: string[]): boolean =>
  !only?.length || only.some((wanted) => wanted === '' || `${kind}.`.startsWith(`${wanted}.`));

/** A selected word is a cursor, as is Helix's cursor, which always selects a character. */
function slotFor(post: Post, span: Span, isAsked: boolean): Slot | undefined {
  const { text } = post.markdown;
  const slot = slotAt(post, span.start);
  const rest = text.slice(slot?.place ? lineEnd(text, slot.place.outer.end) : span.start, span.end);
  const isSelection = /\S\s+\S/.test(rest);
  if (!isAsked) return isSelection ? undefined : slot;
  return isSelection ? selectionSlot(post, span) : (slot ?? titleSlot(post));
}

function workspaceEdit({ capabilities }: Workspace, { document }: Post, splices: Splice[]): WorkspaceEdit {
  const { uri, version } = document;
  const edits = toEdits(document, splices);
  return capabilities.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri, version }, edits }] }
    : { changes: { [uri]: edits } };
}

function actionsOf(workspace: Workspace, post: Post, kind: string, offers: Offer[]): CodeAction[] {
  return offers.flatMap(({ title, change }) => {
    const splices = splicesOf(post, change);
    if (isRefusal(splices) || splices.length === 0) return [];
    const edit = workspaceEdit(workspace, post, splices);
    return { title, kind, edit, data: workspace.isOwnClient ? change : undefined };
  });
}

function pickerAction({ document }: Post, { target }: Slot): CodeAction {
  const title = 'Compare and steer headlines…';
  const params: TargetParams = { uri: document.uri, target };
  return { title, kind: PICKER_KIND, command: { title, command: PICK_COMMAND, arguments: [params] } };
}

async function provide(
  workspace: Workspace,
  { textDocument, range, context }: CodeActionParams,
  token: CancellationToken,
): Promise<CodeAction[]> {
  const document = workspace.find(textDocument.uri);
  const wanted = SOURCES.filter(({ kind }) => isWanted(kind, context.only));
  if (!document || wanted.length === 0) return [];
  const span = toSpan(document, range);
  const isAsked = context.triggerKind !== CodeActionTriggerKind.Automatic;
  if (!isAsked && !mayBeOnTitleOrHeading(document.getText(), span.start)) return [];

  const post = await workspace.read(document, token);
  const slot = isAsked || post.settings.lightBulb ? slotFor(post, span, isAsked) : undefined;
  if (!slot) return [];
  const analysis = await post.analyse(slot.span);
  if (isRefusal(analysis)) {
    const canExplain = isAsked && workspace.capabilities.textDocument?.codeAction?.disabledSupport;
    return canExplain ? [{ title: 'No suggestions', kind: wanted[0].kind, disabled: analysis }] : [];
  }

  const isTitle = slot.target.kind === 'title';
  const applies = { always: true, title: isTitle, asked: isTitle && isAsked };
  const actions = wanted
    .filter(({ when }) => applies[when])
    .flatMap((source) =>
      post.remember([source.kind, slot.target, slot.place?.span], () =>
        actionsOf(workspace, post, source.kind, source.offer(post, slot, analysis)),
      ),
    );
  return workspace.isOwnClient && isWanted(PICKER_KIND, context.only)
    ? [...actions, pickerAction(post, slot)]
    : actions;
}

async function quickFixes(
  workspace: Workspace,
  { textDocument, context }: CodeActionParams,
  token: CancellationToken,
): Promise<CodeAction[]> {
  const document = workspace.find(textDocument.uri);
  const fix = quickFixOf(textDocument.uri, context.diagnostics);
  if (!document || !fix || !isWanted(QUICK_FIX, context.only)) return [];
  const actions = actionsOf(workspace, await workspace.read(document, token), QUICK_FIX, [fix]);
  return actions.map((action) => ({ ...action, diagnostics: fix.diagnostics }));
}

export const codeActions: Feature = (connection, workspace) => {
  connection.onCodeAction(async (params, token) =>
    (await Promise.all([quickFixes(workspace, params, token), provide(workspace, params, token)])).flat(),
  );
  return { codeActionProvider: { codeActionKinds: [...SOURCES.map(({ kind }) => kind), PICKER_KIND, QUICK_FIX] } };
};
