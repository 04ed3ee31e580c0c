import { commands, Uri, window, workspace } from 'vscode';
import type { ExtensionContext, TextEditor } from 'vscode';
import { APPLY_COMMAND, PICK_COMMAND } from '../server/lsp/protocol';
import type { Change, Target, TargetParams } from '../server/lsp/protocol';
import { applyChange } from './apply';
import { addKeywords, writeField } from './metadata';
import { pickHeadline } from './picker';
import { isEditable, LANGUAGES, startServer } from './server';
import type { CreateClient, Server } from './server';
import { checkAllTitles, learnHouseStyle } from './site';

let running: Server | undefined;

function onActiveArticle(run: (editor: TextEditor) => Promise<void>): () => Promise<void> {
  return async () => {
    const editor = window.activeTextEditor;
    if (!editor || !LANGUAGES.includes(editor.document.languageId)) {
      void window.showInformationMessage('Open a Markdown article first.');
    } else if (!isEditable(editor.document)) {
      void window.showInformationMessage('This text is read-only, or is not a file of its own.');
    } else {
      await run(editor);
    }
  };
}

function sectionOf({ document, selection }: TextEditor): Target {
  return { kind: 'section', version: document.version, offset: document.offsetAt(selection.active) };
}

function selectionOf({ document, selection }: TextEditor): Target {
  const span = { start: document.offsetAt(selection.start), end: document.offsetAt(selection.end) };
  return { kind: 'selection', version: document.version, span };
}

/** A hover can belong to an editor other than the active one. */
async function editorOf(uri: string): Promise<TextEditor> {
  const editors = [window.activeTextEditor, ...window.visibleTextEditors];
  return editors.find((editor) => editor?.document.uri.toString() === uri) ?? window.showTextDocument(Uri.parse(uri));
}

async function openExample(extensionUri: Uri): Promise<void> {
  const bytes = await workspace.fs.readFile(Uri.joinPath(extensionUri, 'examples/night-ferry.md'));
  const document = await workspace.openTextDocument({ language: 'markdown', content: new TextDecoder().decode(bytes) });
  await window.showTextDocument(document);
}

export function activateWith(context: ExtensionContext, createClient: CreateClient): void {
  const server = (running = startServer(createClient));
  const handlers = {
    'heads.suggestHeadline': onActiveArticle((editor) => pickHeadline(server, editor, { kind: 'title' })),
    'heads.suggestForSection': onActiveArticle((editor) => pickHeadline(server, editor, sectionOf(editor))),
    'heads.suggestForSelection': onActiveArticle((editor) => pickHeadline(server, editor, selectionOf(editor))),
    'heads.addKeywords': onActiveArticle((editor) => addKeywords(server, editor.document)),
    'heads.insertGist': onActiveArticle((editor) => writeField(server, editor.document, 'gist')),
    'heads.writeDescription': onActiveArticle((editor) => writeField(server, editor.document, 'description')),
    'heads.writeSlug': onActiveArticle((editor) => writeField(server, editor.document, 'slug')),
    'heads.learnHouseStyle': () => learnHouseStyle(server),
    'heads.checkAllTitles': () => checkAllTitles(server),
    'heads.clearFindings': () => server.clearFindings(),
    'heads.openExample': () => openExample(context.extensionUri),
    'heads.restart': () => server.restart(),
    'heads.showOutput': () => server.showOutput(),
    [APPLY_COMMAND]: (change: Change) => applyChange(server, change),
    [PICK_COMMAND]: async ({ uri, target }: TargetParams) => pickHeadline(server, await editorOf(uri), target),
  };
  for (const [name, handler] of Object.entries(handlers)) {
    context.subscriptions.push(commands.registerCommand(name, handler));
  }
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}
