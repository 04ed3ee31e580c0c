import type { TermTable } from '../../gist/features';
import { extractFeatures } from '../../gist/model';
import { isTerm } from '../../gist/terms';
import type { WordNet } from '../../gist/wordnet';
import type { Analyser, Article, Token } from '../../language/article';
import { readMarkdown } from '../../markdown/read';
import { runToEnd } from '../../steps';
import { CorpusError, readCorpus, type CorpusArticle } from '../corpus';
import { withProgress } from '../progress';
import type { WrittenHeadlines } from '../written';

const ARTICLES_PER_SOURCE = 800;

/** An article's terms, each with the share of its titles that have it. */
export interface Example {
  source: string;
  table: TermTable;
  inTitle: Float32Array;
  titles: number;
}

export const readBody = (body: string, analyser: Analyser): Article =>
  runToEnd(analyser.read(runToEnd(readMarkdown(body)).blocks));

export const termStems = (tokens: readonly Token[]): Set<string> =>
  new Set(tokens.filter(isTerm).map(({ stem }) => stem));

export function makeExample(
  source: string,
  article: Article,
  titles: readonly (readonly Token[])[],
  wordNet: WordNet,
): Example {
  const { table } = runToEnd(extractFeatures(article, wordNet));
  const stemSets = titles.map(termStems);
  const shareOf = (stem: string): number => stemSets.filter((stems) => stems.has(stem)).length / titles.length;
  return { source, table, inTitle: Float32Array.from(table.stems, shareOf), titles: titles.length };
}

/** The articles that `admits` accepts, read and tagged one at a time. It is told each one's place in its source. */
export async function* readArticles(
  path: string,
  analyser: Analyser,
  admits: (id: string, place: number) => boolean = () => true,
): AsyncGenerator<CorpusArticle & { article: Article }> {
  const counts = new Map<string, number>();
  for await (const record of withProgress(`Reading ${path}`, readCorpus(path))) {
    const count = counts.get(record.source) ?? 0;
    counts.set(record.source, count + 1);
    if (admits(record.id, count)) yield { ...record, article: readBody(record.body, analyser) };
  }
  if (counts.size === 0) throw new CorpusError(`The corpus ${path} holds no titled articles.`);
}

export async function readExamples(
  paths: readonly string[],
  analyser: Analyser,
  wordNet: WordNet,
  written: WrittenHeadlines = new Map(),
): Promise<Example[]> {
  const examples: Example[] = [];
  const admits = (id: string, place: number): boolean => place < ARTICLES_PER_SOURCE || written.has(id);
  for (const path of paths) {
    for await (const { id, source, article, title } of readArticles(path, analyser, admits)) {
      const titles = [title, ...(written.get(id) ?? [])].map((text) => analyser.readTitle(text, article));
      examples.push(makeExample(source, article, titles, wordNet));
    }
  }
  return examples;
}
