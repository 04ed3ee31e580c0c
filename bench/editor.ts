// An editor's side of LSP, talking to a built server.
import { execFileSync, spawn } from 'node:child_process';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { createMessageConnection, PortMessageReader, PortMessageWriter } from 'vscode-languageserver/node';
import type { MessageConnection, Position } from 'vscode-languageserver/node';
import { readModels } from '../server/cli/models';
import { isRefusal, SuggestRequest, type Suggestions } from '../server/lsp/protocol';

export interface Server {
  connection: MessageConnection;
  stop(): unknown;
}

export function overStdio(dist: string): Server & { residentMegabytes(): number } {
  const child = spawn(process.execPath, [join(dist, 'cli.js'), 'lsp'], { stdio: ['pipe', 'pipe', 'inherit'] });
  return {
    connection: createMessageConnection(child.stdout, child.stdin),
    stop: () => child.kill(),
    residentMegabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1.024e-3,
  };
}

/** The web build's bundle in a thread, whose port stands in for a browser worker's global scope. */
export function inWorker(dist: string): Server {
  const script = JSON.stringify(pathToFileURL(resolve(dist, 'extension/worker.js')));
  const start = `import { parentPort } from 'node:worker_threads'; globalThis.self = parentPort; await import(${script});`;
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(start)}`), { execArgv: [] });
  worker.postMessage(readModels());
  return {
    connection: createMessageConnection(new PortMessageReader(worker), new PortMessageWriter(worker)),
    stop: () => worker.terminate(),
  };
}

const TITLE: Position = { line: 1, character: 7 };

export class Editor {
  private version = 0;

  constructor(readonly connection: MessageConnection) {}

  /** Gives the new document's URI. */
  open(text: string): string {
    const uri = `untitled:${++this.version}`;
    const textDocument = { uri, languageId: 'markdown', version: this.version, text };
    void this.connection.sendNotification('textDocument/didOpen', { textDocument });
    return uri;
  }

  close(uri: string): void {
    void this.connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
  }

  /** Inserts at the position, or replaces everything. */
  edit(uri: string, text: string, at?: Position): void {
    void this.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri, version: ++this.version },
      contentChanges: [{ text, range: at && { start: at, end: at } }],
    });
  }

  async suggest(uri: string): Promise<Suggestions | undefined> {
    const answer = await this.connection.sendRequest(SuggestRequest, { uri, target: { kind: 'title' }, steering: {} });
    return isRefusal(answer) ? undefined : answer;
  }

  onTitle<Answer>(feature: 'hover' | 'completion', uri: string): Promise<Answer | null> {
    return this.connection.sendRequest(`textDocument/${feature}`, { textDocument: { uri }, position: TITLE });
  }

  /** What the light bulb asks. */
  codeActions(uri: string, at = TITLE): Promise<unknown[]> {
    const context = { diagnostics: [], triggerKind: 2 };
    const range = { start: at, end: at };
    return this.connection.sendRequest('textDocument/codeAction', { textDocument: { uri }, range, context });
  }
}

export async function withEditor<Result>(server: Server, use: (editor: Editor) => Promise<Result>): Promise<Result> {
  const { connection } = server;
  // If the server dies, this fails the waiting request.
  connection.onClose(() => connection.dispose());
  connection.listen();
  try {
    const initializationOptions = { keywordCount: 10 };
    await connection.sendRequest('initialize', { processId: null, capabilities: {}, initializationOptions });
    await connection.sendNotification('initialized', {});
    const result = await use(new Editor(connection));
    await connection.sendRequest('shutdown');
    return result;
  } finally {
    connection.dispose();
    await server.stop();
  }
}
