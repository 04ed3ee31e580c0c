import { CodeAction, window, workspace } from 'vscode';
import type { CancellationToken, Command, TextDocument } from 'vscode';
import { RevealOutputChannelOn, WorkDoneProgress } from 'vscode-languageclient';
import type { BaseLanguageClient, LanguageClientOptions, Middleware, RequestType } from 'vscode-languageclient';
import type { Refusal } from '../server/analysis';
import { APPLY_COMMAND, PICK_COMMAND } from '../server/lsp/protocol';
import type { OwnCapabilities } from '../server/lsp/protocol';
import { ClearFindingsNotification, ReadFileRequest } from '../server/lsp/site-protocol';
import { readFile } from './read-file';
import { createStatus } from './status';

export const CLIENT_ID = 'heads';
export const CLIENT_NAME = 'HEADS Headlines';
export const LANGUAGES = ['markdown', 'mdx', 'quarto', 'rmd'];

export type CreateClient = (options: LanguageClientOptions) => BaseLanguageClient;

export interface Server {
  /** A failure comes back as a refusal. */
  ask<Params, Answer>(type: RequestType<Params, Answer | Refusal, void>, params: Params): Promise<Answer | Refusal>;
  /** As `ask`, for long work that reports its progress and can be cancelled. */
  askAtLength<Params, Answer>(
    type: RequestType<Params, Answer | Refusal, void>,
    params: Params,
    report: (percentage: number, message?: string) => void,
    token: CancellationToken,
  ): Promise<Answer | Refusal>;
  clearFindings(): Promise<void>;
  restart(): Promise<void>;
  showOutput(): void;
  stop(): Promise<void>;
}

/** False for the old side of a diff, a notebook cell and any other text that no writable file system holds. */
export function isEditable(document: TextDocument): boolean {
  return document.isUntitled || workspace.fs.isWritableFileSystem(document.uri.scheme) === true;
}

/** The library drops the version from an edit, which could then land on other text. So the edit is made anew. */
function applyAfresh(action: Command | CodeAction): Command | CodeAction {
  if (action instanceof CodeAction && action.edit && 'data' in action && action.data) {
    action.edit = undefined;
    action.command = { title: action.title, command: APPLY_COMMAND, arguments: [action.data] };
  }
  return action;
}

const middleware: Middleware = {
  provideHover: (document, position, token, next) => (isEditable(document) ? next(document, position, token) : null),
  provideCompletionItem: (document, position, context, token, next) =>
    isEditable(document) ? next(document, position, context, token) : null,
  provideCodeActions: async (document, range, context, token, next) =>
    isEditable(document) ? (await next(document, range, context, token))?.map(applyAfresh) : null,
};

export function startServer(createClient: CreateClient): Server {
  const outputChannel = window.createOutputChannel(CLIENT_NAME, { log: true });
  const status = createStatus(LANGUAGES);

  function start(): BaseLanguageClient {
    const client = createClient({
      documentSelector: LANGUAGES.map((language) => ({ language })),
      outputChannel,
      revealOutputChannelOn: RevealOutputChannelOn.Never,
      markdown: { isTrusted: { enabledCommands: [APPLY_COMMAND, PICK_COMMAND] } },
      middleware,
    });
    client.registerFeature({
      fillClientCapabilities: (capabilities) => {
        capabilities.experimental = { headsCommands: true } satisfies OwnCapabilities;
      },
      initialize: () => {},
      getState: () => ({ kind: 'static' }),
      clear: () => {},
    });
    client.onRequest(ReadFileRequest, readFile);
    client.onDidChangeState(({ newState }) => status.show(newState));
    client.start().catch((error: Error) => outputChannel.error(error));
    return client;
  }

  let client = start();
  // A server that hangs or never started cannot be shut down politely. It is ended all the same.
  const stopClient = (): Promise<void> => client.dispose().catch((error: Error) => outputChannel.warn(error.message));

  function failure(error: Error): Refusal {
    outputChannel.error(error);
    return { reason: `HEADS could not answer. ${error.message}` };
  }

  return {
    ask: (type, params) => client.sendRequest(type, params as never).catch(failure),
    askAtLength(type, params, report, token) {
      const workDoneToken = crypto.randomUUID();
      const listener = client.onProgress(WorkDoneProgress.type, workDoneToken, (step) => {
        if (step.kind === 'report') report(step.percentage ?? 0, step.message);
      });
      return client
        .sendRequest(type, { ...params, workDoneToken } as never, token)
        .catch(failure)
        .finally(() => listener.dispose());
    },
    clearFindings: () => client.sendNotification(ClearFindingsNotification),
    async restart() {
      await stopClient();
      client = start();
    },
    showOutput: () => outputChannel.show(true),
    async stop() {
      await stopClient();
      status.dispose();
      outputChannel.dispose();
    },
  };
}
