import { setFlagsFromString } from 'node:v8';
import type { Connection } from 'vscode-languageserver';
import { loadEngine } from '../cli/models';
import { nodeDisk } from './node-disk';
import { serve } from './server';

export function serveOnNode(connection: Connection): void {
  // Left alone, V8 lets garbage pile up to four times the live heap, which is a lot for a process that runs all day.
  setFlagsFromString('--heap-growing-percent=30');
  serve(connection, loadEngine, nodeDisk);
}
