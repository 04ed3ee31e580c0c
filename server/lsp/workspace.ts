import { LSPErrorCodes, ResponseError, TextDocuments } from 'vscode-languageserver';
import type { CancellationToken, ClientCapabilities, Connection, InitializeParams } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Analysis, Refusal } from '../analysis';
import type { Engine } from '../engine';
import { BlockCache } from '../markdown/block-cache';
import type { Span } from '../markdown/prose';
import { readMarkdown, type MarkdownDocument } from '../markdown/read';
import type { HouseStyle } from '../style/style';
import type { Disk } from './disk';
import type { OwnCapabilities, Settings } from './protocol';
import { Recent } from './recent';
import { followSettings } from './settings';
import { followStyles, type Styles } from './styles';
import { shareWork, type Work } from './work';

const KEPT_DOCUMENTS = 4;
const KEPT_ANALYSES = 8;
const KEPT_ANSWERS = 32;

/** The old side of a diff, and notebook cells. Any other URI is only a key. */
const READ_ONLY = /^(?:git|vscode-notebook-cell):/;

/** One version of a document, as one request sees it. Waiting on it throws once it is cancelled or out of date. */
export interface Post {
  document: TextDocument;
  markdown: MarkdownDocument;
  settings: Settings;
  /** Of the body, or of a part of it. */
  analyse(span?: Span): Promise<Analysis | Refusal>;
  /** Keeps an answer until the text, the settings or the house style change. */
  remember<Answer>(key: unknown, make: () => Answer): Answer;
}

export interface Workspace {
  capabilities: ClientCapabilities;
  isOwnClient: boolean;
  documents: TextDocuments<TextDocument>;
  disk?: Disk;
  styles: Styles;
  settingsOf(uri: string): Promise<Settings>;
  /** An open document that may be edited. Nothing is read. */
  find(uri: string): TextDocument | undefined;
  read(document: TextDocument, token: CancellationToken): Promise<Post>;
}

interface Cache {
  settings: Settings;
  style?: HouseStyle;
  markdown: Work<MarkdownDocument>;
  analyses: Recent<Work<Analysis | Refusal>>;
  answers: Recent<unknown>;
}

export function createWorkspace(
  connection: Connection,
  params: InitializeParams,
  loadEngine: () => Engine,
  disk?: Disk,
): Workspace {
  const own: Partial<OwnCapabilities> | undefined = params.capabilities.experimental;
  const isOwnClient = own?.headsCommands === true;
  const styles = followStyles(connection, params, isOwnClient, disk);
  const documents = new TextDocuments(TextDocument);
  const allSettings = followSettings(connection, params);
  const caches = new Recent<Cache>(KEPT_DOCUMENTS);
  const blocks = new BlockCache();
  let engine: Engine | undefined;

  documents.onDidChangeContent(({ document }) => caches.delete(document.uri));
  documents.onDidClose(({ document }) => {
    caches.delete(document.uri);
    allSettings.forget(document.uri);
  });
  documents.listen(connection);

  function cacheOf(document: TextDocument, settings: Settings, style?: HouseStyle): Cache {
    const make = (): Cache => ({
      settings,
      style,
      markdown: shareWork(readMarkdown(document.getText(), { titleKey: settings.titleKey }, blocks)),
      analyses: new Recent(KEPT_ANALYSES),
      answers: new Recent(KEPT_ANSWERS),
    });
    const cache = caches.get(document.uri, make);
    if (cache.settings !== settings || cache.style !== style) caches.delete(document.uri);
    return caches.get(document.uri, make);
  }

  async function read(document: TextDocument, token: CancellationToken): Promise<Post> {
    const { uri, version } = document;
    function check(): void {
      if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
      if (documents.get(uri) !== document || document.version !== version) {
        throw new ResponseError(LSPErrorCodes.ContentModified, 'The text changed in the meantime.');
      }
    }
    const settings = await allSettings.of(uri);
    const style = await styles.of(uri, settings);
    check();
    const cache = cacheOf(document, settings, style);
    const markdown = await cache.markdown(check);
    const start = (span?: Span): Work<Analysis | Refusal> =>
      shareWork((engine ??= loadEngine()).analyse(markdown, { span, style }));
    return {
      document,
      markdown,
      settings,
      analyse: (span) => cache.analyses.get(`${span?.start} ${span?.end}`, () => start(span))(check),
      remember: <Answer>(key: unknown, make: () => Answer) => cache.answers.get(JSON.stringify(key), make) as Answer,
    };
  }

  return {
    capabilities: params.capabilities,
    isOwnClient,
    documents,
    disk,
    styles,
    settingsOf: allSettings.of,
    find: (uri) => (READ_ONLY.test(uri) ? undefined : documents.get(uri)),
    read,
  };
}

/** A handler for one of our own requests, which answers with a reason if there is no such document. */
export function withPost<Params extends { uri: string }, Answer>(
  workspace: Workspace,
  answer: (post: Post, params: Params) => Answer | Promise<Answer>,
): (params: Params, token: CancellationToken) => Promise<Answer | Refusal> {
  return async (params, token) => {
    const document = workspace.find(params.uri);
    if (!document) return { reason: 'The article is closed or read-only.' };
    return answer(await workspace.read(document, token), params);
  };
}
