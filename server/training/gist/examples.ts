import type { TermTable } from '../../gist/features';
import { extractFeatures } from '../../gist/model';
import { isTerm } from '../../gist/terms';
import type { WordNet } from '../../gist/wordnet';
import type { Analyser, Article, Token } from '../../language/article';
import { readMarkdown } from '../../markdown/read';
import { runToEnd } from '../../steps';
import { CorpusError, readCorpus, type CorpusArticle } from '../corpus';
import { withProgress } from '../progress';

const ARTICLES_PER_SOURCE = 800;

/** An article's terms, each marked 1 if its title has it. */
export interface Example {
  source: string;
  table: TermTable;
  inTitle: Uint8Array;
}

export const readBody = (body: string, analyser: Analyser): Article =>
  runToEnd(analyser.read(runToEnd(readMarkdown(body)).blocks));

export const termStems = (tokens: readonly Token[]): Set<string> =>
  new Set(tokens.filter(isTerm).map(({ stem }) => stem));

export function makeExample(source: string, article: Article, title: readonly Token[], wordNet: WordNet): Example {
  const { table } = runToEnd(extractFeatures(article, wordNet));
  const titleStems = termStems(title);
  return { source, table, inTitle: Uint8Array.from(table.stems, (stem) => +titleStems.has(stem)) };
}

/** The first articles of each source, read and tagged one at a time. */
export async function* readArticles(
  path: string,
  analyser: Analyser,
  perSource = Infinity,
): AsyncGenerator<CorpusArticle & { article: Article }> {
  const counts = new Map<string, number>();
  for await (const record of withProgress(`Reading ${path}`, readCorpus(path))) {
    const count = counts.get(record.source) ?? 0;
    counts.set(record.source, count + 1);
    if (count < perSource) yield { ...record, article: readBody(record.body, analyser) };
  }
  if (counts.size === 0) throw new CorpusError(`The corpus ${path} holds no titled articles.`);
}

export async function readExamples(paths: readonly string[], analyser: Analyser, wordNet: WordNet): Promise<Example[]> {
  const examples: Example[] = [];
  for (const path of paths) {
    for await (const { source, article, title } of readArticles(path, analyser, ARTICLES_PER_SOURCE)) {
      examples.push(makeExample(source, article, analyser.readTitle(title, article), wordNet));
    }
  }
  return examples;
}
