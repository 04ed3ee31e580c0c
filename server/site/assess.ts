import { TextDocument } from 'vscode-languageserver-textdocument';
import type { HeadlineOptions } from '../analysis';
import { loadEngine } from '../cli/models';
import { readArticle } from '../cli/read-article';
import type { Engine } from '../engine';
import { readMarkdown, type MarkdownDocument } from '../markdown/read';
import { graphemeLength } from '../markdown/text';
import { runToEnd } from '../steps';
import type { HouseStyle } from '../style/style';
import { titleSpan, type Page } from './findings';
import { includedBy } from './includes';
import { styleFinder, type StyleChoice } from './style-files';

export interface ReadingOptions {
  titleKey?: string;
  models?: string;
}

export interface AssessOptions extends ReadingOptions {
  headlines: HeadlineOptions;
  style?: StyleChoice;
}

export interface Source {
  file: string;
  /** Unsaved text, which stands in for the file's. */
  text?: string;
}

export interface Unreadable {
  file: string;
  error: string;
}

export interface Assessment {
  /** Absent if the title is a template, or the file is no page of its own. */
  page?: Page;
  includes: string[];
}

export async function readSource({ file, text }: Source, titleKey?: string): Promise<MarkdownDocument | Unreadable> {
  try {
    const document = runToEnd(readMarkdown(text ?? (await readArticle(file)), { titleKey }));
    return document.refusal ? { file, error: document.refusal } : document;
  } catch (error) {
    return { file, error: (error as Error).message };
  }
}

/** The title may be set by a script that is never run, or the page may be Hugo's kind of partial. */
function hasNoTitleToCheck({ title, frontMatter }: MarkdownDocument): boolean {
  if (frontMatter?.fields.some(({ key, value }) => key === 'headless' && value.text === 'true')) return true;
  return title ? title.isTemplate : frontMatter?.kind === 'script';
}

function pageOf(
  file: string,
  document: MarkdownDocument,
  engine: Engine,
  options: HeadlineOptions,
  style?: HouseStyle,
): Page {
  const title = document.title?.text ?? null;
  const { start, end } = titleSpan(document);
  // An editor does not count the byte order mark.
  const mark = Number(document.text.startsWith('\uFEFF'));
  const lines = TextDocument.create(file, '', 0, document.text.slice(mark, end));
  const page = {
    file,
    title,
    start: lines.positionAt(start - mark),
    end: lines.positionAt(end - mark),
    length: graphemeLength(title ?? ''),
  };
  const analysis = runToEnd(engine.analyse(document, { style }));
  if ('reason' in analysis) return { ...page, score: null, missesSubject: false, suggestions: [], ...analysis };
  const { score = null, missesSubject = false } = title === null ? {} : analysis.scoreTitle(title, options);
  const suggestions = analysis.headlines(options).map(({ text, score }) => ({ text, score }));
  return { ...page, score, missesSubject, suggestions };
}

/** Each thread reads its own files, so that no more than a few texts are held at a time. */
export function assessTask(options: AssessOptions): (source: Source) => Promise<Assessment | Unreadable> {
  const engine = loadEngine(options.models);
  const styleFor = styleFinder(options.style);
  return async (source) => {
    const document = await readSource(source, options.titleKey);
    if ('error' in document) return document;
    const { file } = source;
    const includes = includedBy(file, document.text);
    if (hasNoTitleToCheck(document)) return { includes };
    return { includes, page: pageOf(file, document, engine, options.headlines, await styleFor(file)) };
  };
}
