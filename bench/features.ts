// Times each feature on texts of each size. A feature gets a server of its own, so that every text is new to it.
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Position } from 'vscode-languageserver/node';
import { FieldRequest, isRefusal, KeywordsRequest, ScoreRequest } from '../server/lsp/protocol';
import type { Sample } from '../server/training/evaluation/samples';
import { fileOf, SIZES, type Size, type Texts } from './articles';
import { withEditor, type Editor, type Server } from './editor';
import { milliseconds } from './measure';

export interface Run {
  ms: number;
  /** Headlines or keywords, best first, or any other answer. Empty if there was none. */
  answer: unknown[];
}
export type Runs = Record<Size, Run[]>;

type Request = (editor: Editor, uri: string) => Promise<unknown[]>;
export type Feature = (editor: Editor, sample: Sample) => Promise<Run>;

/** A quick refusal must not pass for speed. */
const LEAST_ANSWERED = 0.8;

const listOf = (answer: object | null): unknown[] => (answer && !isRefusal(answer) ? [answer].flat() : []);
const textsOf = (answers: unknown[] = []): string[] => answers.map((answer) => (answer as { text: string }).text);
const suggest: Request = async (editor, uri) => textsOf((await editor.suggest(uri))?.suggestions);

/** The end of the paragraph in the middle of the text. */
export function midParagraph(sample: Sample): Position {
  const paragraphs = sample.document.blocks.filter(({ kind }) => kind === 'paragraph');
  const text = fileOf(sample);
  const offset = text.lastIndexOf(sample.body) + (paragraphs.at(paragraphs.length >> 1)?.span.end ?? 0);
  return TextDocument.create('', '', 0, text).positionAt(offset);
}

async function timed(editor: Editor, open: () => string, request: Request): Promise<Run> {
  let uri = '';
  let answer: unknown[] = [];
  const ms = await milliseconds(async () => (answer = await request(editor, (uri = open()))));
  editor.close(uri);
  return { ms, answer };
}

/** Opening the text is part of the time. */
const first =
  (request: Request, title?: string): Feature =>
  (editor, sample) => {
    const text = fileOf({ body: sample.body, title: title ?? sample.title });
    return timed(editor, () => editor.open(text), request);
  };

async function later(editor: Editor, sample: Sample, request: Request): Promise<Run> {
  const uri = editor.open(fileOf(sample));
  await editor.suggest(uri);
  return timed(editor, () => uri, request);
}

export const FEATURES = {
  suggest: first(suggest),
  hover: first(async (editor, uri) => listOf(await editor.onTitle('hover', uri))),
  codeActions: first((editor, uri) => editor.codeActions(uri)),
  completions: first(async (editor, uri) => (await editor.onTitle<{ items: [] }>('completion', uri))?.items ?? [], ''),
  keywords: first(async ({ connection }, uri) =>
    textsOf(listOf(await connection.sendRequest(KeywordsRequest, { uri }))),
  ),
  description: first(async ({ connection }, uri) =>
    listOf(await connection.sendRequest(FieldRequest, { uri, field: 'description' })),
  ),
  afterEdit(editor, sample) {
    const position = midParagraph(sample);
    return later(editor, sample, (_, uri) => {
      editor.edit(uri, ' We added this sentence later.', position);
      return suggest(editor, uri);
    });
  },
  draft: (editor, sample) =>
    later(editor, sample, async ({ connection }, uri) => {
      const params = { uri, target: { kind: 'title' as const }, text: `Notes on ${sample.title}` };
      return listOf(await connection.sendRequest(ScoreRequest, params));
    }),
} satisfies Record<string, Feature>;

export function runFeature(server: Server, feature: Feature, texts: Texts, posts = Infinity): Promise<Runs> {
  return withEditor(server, async (editor) => {
    for (const sample of texts.warmUp) await feature(editor, sample);
    const runs: Runs = { note: [], post: [], essay: [], book: [] };
    for (const size of Object.keys(SIZES) as Size[]) {
      for (const sample of texts[size].slice(0, posts)) runs[size].push(await feature(editor, sample));
    }
    const all = Object.values(runs).flat();
    const answered = all.filter(({ answer }) => answer.length > 0).length;
    if (answered < LEAST_ANSWERED * all.length) throw new Error(`Only ${answered} of ${all.length} texts had answers.`);
    return runs;
  });
}
