import type { Connection, ServerCapabilities } from 'vscode-languageserver';
import type { Workspace } from './workspace';

/** Registers its handlers, and returns what the server should announce for them. */
export type Feature = (connection: Connection, workspace: Workspace) => ServerCapabilities | void;
