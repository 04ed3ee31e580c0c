import { Range, workspace, WorkspaceEdit } from 'vscode';
import { EditRequest, isRefusal } from '../server/lsp/protocol';
import type { Change } from '../server/lsp/protocol';
import type { Server } from './server';
import { explain } from './text';

/** Makes the change in the text as it is now, in one undo step, or says why not. */
export async function applyChange(server: Server, change: Change): Promise<void> {
  const answer = await server.ask(EditRequest, change);
  if (isRefusal(answer)) return explain(answer);

  const document = workspace.textDocuments.find(({ uri }) => uri.toString() === change.uri);
  if (document?.version !== answer.version) return explain({ reason: 'The text has just changed. Please try again.' });
  const edit = new WorkspaceEdit();
  for (const { range, newText } of answer.edits) {
    const { start, end } = range;
    edit.replace(document.uri, new Range(start.line, start.character, end.line, end.character), newText);
  }
  if (!(await workspace.applyEdit(edit))) explain({ reason: 'The editor did not accept the change.' });
}
