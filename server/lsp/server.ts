import { TextDocumentSyncKind } from 'vscode-languageserver';
import type { Connection, ServerCapabilities } from 'vscode-languageserver';
import { displayName, version } from '../../package.json';
import type { Engine } from '../engine';
import { codeActions } from './code-actions';
import { completions } from './completions';
import type { Disk } from './disk';
import { edits } from './edits';
import type { Feature } from './feature';
import { hover } from './hover';
import { metadata } from './metadata';
import { picker } from './picker';
import { site } from './site';
import { createWorkspace } from './workspace';

const FEATURES: Feature[] = [hover, codeActions, completions, picker, metadata, edits, site];

/** The models are loaded by the first request that needs them. */
export function serve(connection: Connection, loadEngine: () => Engine, disk?: Disk): void {
  connection.onInitialize((params) => {
    const workspace = createWorkspace(connection, params, loadEngine, disk);
    const capabilities: ServerCapabilities = {
      textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    };
    for (const feature of FEATURES) Object.assign(capabilities, feature(connection, workspace));
    return { capabilities, serverInfo: { name: displayName, version } };
  });
  connection.listen();
}
