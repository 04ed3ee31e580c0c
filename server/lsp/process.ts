// The server's entry in the desktop extension.
import { createConnection } from 'vscode-languageserver/node';
import { serveOnNode } from './node';

serveOnNode(createConnection());
