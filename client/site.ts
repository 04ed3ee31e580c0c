import { commands, ProgressLocation, window, workspace } from 'vscode';
import type { Uri } from 'vscode';
import type { RequestType } from 'vscode-languageclient';
import type { Refusal } from '../server/analysis';
import { isRefusal } from '../server/lsp/protocol';
import { CheckRequest, LearnRequest } from '../server/lsp/site-protocol';
import type { Server } from './server';
import { explain, withoutLinks } from './text';

const NO_FOLDER = { reason: 'Open the folder that holds your posts first.' };

/** Resolves to nothing if the writer cancels. */
function askWithProgress<Params, Answer>(
  server: Server,
  type: RequestType<Params, Answer | Refusal, void>,
  params: Params,
): Thenable<Answer | Refusal | undefined> {
  return window.withProgress(
    { location: ProgressLocation.Notification, title: 'HEADS', cancellable: true },
    async (bar, token) => {
      let shown = 0;
      const report = (percentage: number, message?: string): void => {
        // The bar cannot go back when a later stage starts.
        bar.report({ message, increment: Math.max(0, percentage - shown) });
        shown = Math.max(shown, percentage);
      };
      const answer = await server.askAtLength(type, params, report, token);
      return token.isCancellationRequested ? undefined : answer;
    },
  );
}

async function learnFrom(server: Server, folder: Uri, force: boolean): Promise<void> {
  const answer = await askWithProgress(server, LearnRequest, { folder: folder.toString(), force });
  if (!answer) return;
  if (!isRefusal(answer)) {
    if (await window.showInformationMessage(answer.summary, 'Show What Was Learned')) server.showOutput();
  } else if (!('isOccupied' in answer && answer.isOccupied)) {
    explain(answer);
  } else if (await window.showWarningMessage(withoutLinks(answer.reason), 'Replace It')) {
    await learnFrom(server, folder, true);
  }
}

export async function learnHouseStyle(server: Server): Promise<void> {
  const roots = workspace.workspaceFolders ?? [];
  if (roots.length === 0) return explain(NO_FOLDER);
  const root = roots.length === 1 ? roots[0] : await window.showWorkspaceFolderPick();
  if (root) await learnFrom(server, root.uri, false);
}

export async function checkAllTitles(server: Server): Promise<void> {
  const folders = (workspace.workspaceFolders ?? []).map(({ uri }) => uri.toString());
  if (folders.length === 0) return explain(NO_FOLDER);
  const answer = await askWithProgress(server, CheckRequest, { folders });
  if (!answer) return;
  if (isRefusal(answer)) return explain(answer);
  // A message would cover the Problems panel.
  if (answer.flagged > 0) await commands.executeCommand('workbench.panel.markers.view.focus');
  else void window.showInformationMessage(`Titles checked: ${answer.checked}. None has a problem.`);
}
