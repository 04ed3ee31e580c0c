import { setFlagsFromString } from 'node:v8';
import type { Connection } from 'vscode-languageserver';
import { limitHeapGrowth } from '../cli/heap';
import { loadEngine } from '../cli/models';
import { nodeDisk } from './node-disk';
import { serve } from './server';

export function serveOnNode(connection: Connection): void {
  limitHeapGrowth();
  // Once inlined, `map` makes another kind of array than before, and all code that reads it is compiled again.
  setFlagsFromString('--no-turbo-inline-array-builtins');
  serve(connection, loadEngine, nodeDisk);
}
