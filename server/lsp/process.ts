// The server's entry in the desktop extension.
import { createConnection } from 'vscode-languageserver/node';
import { loadEngine } from '../cli/models';
import { nodeDisk } from './node-disk';
import { serve } from './server';

serve(createConnection(), loadEngine, nodeDisk);
