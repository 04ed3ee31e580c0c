import { createConnection } from 'vscode-languageserver/node';
import { nodeDisk } from '../lsp/node-disk';
import { serve } from '../lsp/server';
import { loadEngine } from './models';

export function lsp(): void {
  serve(createConnection(process.stdin, process.stdout), loadEngine, nodeDisk);
}
