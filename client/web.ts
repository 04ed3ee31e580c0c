import { Uri, workspace } from 'vscode';
import type { ExtensionContext } from 'vscode';
import { BrowserMessageReader, BrowserMessageWriter, LanguageClient, State } from 'vscode-languageclient/browser';
import type { MessageTransports } from 'vscode-languageclient/browser';
import type { ModelFiles } from '../server/engine';
import { activateWith } from './extension';
import { CLIENT_ID, CLIENT_NAME } from './server';

export { deactivate } from './extension';

async function startWorker(extensionUri: Uri): Promise<Worker> {
  const read = (path: string): Thenable<Uint8Array> => workspace.fs.readFile(Uri.joinPath(extensionUri, path));
  const [script, language, gist, headline] = await Promise.all(
    ['dist/extension/worker.js', 'models/language.model', 'models/gist.model', 'models/headline.model'].map(read),
  );
  // A worker may not be started from the address of an extension that is installed remotely.
  const worker = new Worker(URL.createObjectURL(new Blob([new Uint8Array(script)], { type: 'text/javascript' })));
  worker.postMessage({ language, gist, headline } satisfies ModelFiles);
  return worker;
}

export function activate(context: ExtensionContext): void {
  activateWith(context, (options) => {
    let worker: Worker | undefined;
    // The library would not know the worker for one, since VS Code replaces the Worker class.
    const start = async (): Promise<MessageTransports> => {
      worker = await startWorker(context.extensionUri);
      return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
    };
    const client = new LanguageClient(CLIENT_ID, CLIENT_NAME, start, options);
    // The library ends a server's process, but not its worker.
    client.onDidChangeState(({ newState }) => newState === State.Stopped && worker?.terminate());
    return client;
  });
}
