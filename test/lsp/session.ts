// A client in the same process as the server. In a text, $0 marks the cursor and $1 the end of a selection.
import { PassThrough } from 'node:stream';
import { onTestFinished, vi } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  createConnection,
  createMessageConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver/node';
import type { CodeAction, CompletionList, Hover, TextEdit } from 'vscode-languageserver/node';
import { loadEngine } from '../../server/cli/models';
import { serve } from '../../server/lsp/server';
import { HEADLINE_LABEL } from './articles';

export const engine = loadEngine();

export const OWN_CLIENT = { experimental: { headsCommands: true } };

export const headlinesOf = (actions: CodeAction[]) =>
  actions.filter(({ kind }) => kind === 'refactor.rewrite.headline');
export const headlineOf = (action: CodeAction) => HEADLINE_LABEL.exec(action.title)![1];

export async function connect({ capabilities = {}, settings = undefined as unknown, load = () => engine } = {}) {
  const [up, down] = [new PassThrough(), new PassThrough()];
  const analyse = vi.fn((...args: Parameters<typeof engine.analyse>) => load().analyse(...args));
  const connection = createConnection(new StreamMessageReader(up), new StreamMessageWriter(down));
  serve(connection, () => ({ ...load(), analyse }));

  const client = createMessageConnection(new StreamMessageReader(down), new StreamMessageWriter(up));
  const log: string[] = [];
  client.onNotification('window/logMessage', ({ message }) => void log.push(message));
  client.listen();
  onTestFinished(() => client.dispose());
  await client.sendRequest('initialize', {
    processId: null,
    rootUri: null,
    initializationOptions: settings,
    capabilities: { textDocument: { hover: { contentFormat: ['markdown'] } }, ...capabilities },
  });
  await client.sendNotification('initialized', {});

  let opened = 0;
  async function open(marked: string, uri = `file:///post-${++opened}.md`) {
    const text = marked.replace(/\$[01]/g, '');
    const document = TextDocument.create(uri, 'markdown', 1, text);
    const start = Math.max(0, marked.indexOf('$0'));
    const end = marked.includes('$1') ? marked.indexOf('$1') - 2 : start;
    const range = { start: document.positionAt(start), end: document.positionAt(end) };
    const at = { textDocument: { uri }, position: range.start };
    await client.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId: 'markdown', version: 1, text },
    });

    const after = (edits: TextEdit[]) => TextDocument.applyEdits(document, edits);
    const actions = async (context = {}) =>
      (await client.sendRequest<CodeAction[] | null>('textDocument/codeAction', {
        textDocument: { uri },
        range,
        context: { diagnostics: [], triggerKind: 1, ...context },
      })) ?? [];
    return {
      uri,
      text,
      at,
      after,
      actions,
      lightBulb: () => actions({ triggerKind: 2 }),
      applied: (action: CodeAction) => after(action.edit!.changes![uri]),
      async hover() {
        const hover = await client.sendRequest<Hover | null>('textDocument/hover', at);
        return hover && (hover.contents as { value: string }).value;
      },
      completions: async () =>
        (await client.sendRequest<CompletionList | null>('textDocument/completion', at))?.items ?? [],
      change(newText: string) {
        TextDocument.update(document, [{ text: newText }], document.version + 1);
        return client.sendNotification('textDocument/didChange', {
          textDocument: { uri, version: document.version },
          contentChanges: [{ text: newText }],
        });
      },
    };
  }

  return { client, open, analyse, log };
}

export const open = async (marked: string, options?: Parameters<typeof connect>[0]) =>
  (await connect(options)).open(marked);
