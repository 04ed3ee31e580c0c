// The server's entry in the desktop extension.
import { createConnection } from 'vscode-languageserver/node';
import { loadEngine } from '../cli/models';
import { serve } from './server';

serve(createConnection(), loadEngine);
