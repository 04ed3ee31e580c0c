import { createConnection } from 'vscode-languageserver/node';
import { serveOnNode } from '../lsp/node';

export function lsp(): void {
  serveOnNode(createConnection(process.stdin, process.stdout));
}
