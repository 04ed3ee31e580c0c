import type { ExtensionContext } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { activateWith } from './extension';
import { CLIENT_ID, CLIENT_NAME } from './server';

export { deactivate } from './extension';

export function activate(context: ExtensionContext): void {
  const server = { module: context.asAbsolutePath('dist/extension/server.js'), transport: TransportKind.ipc };
  activateWith(context, (options) => new LanguageClient(CLIENT_ID, CLIENT_NAME, server, options));
}
