import { stemmer } from 'stemmer';
import { readGist, type Gist, type GistModel } from '../../gist/gist';
import type { Analyser } from '../../language/article';
import { DUC_SCORING, rouge } from '../../metrics/rouge';
import { runToEnd } from '../../steps';
import { CorpusError, type CorpusArticle } from '../corpus';
import { readArticles } from './examples';

const KEYWORD_COUNT = 10;

export interface Models {
  analyser: Analyser;
  gist: GistModel;
}

async function meanOver(
  path: string,
  { analyser, gist }: Models,
  measure: (gist: Gist, record: CorpusArticle) => number,
): Promise<number> {
  let sum = 0;
  let count = 0;
  for await (const record of readArticles(path, analyser)) {
    sum += measure(runToEnd(readGist(record.article, gist, analyser)), record);
    count++;
  }
  return sum / count;
}

/** Mean ROUGE-1 recall of the gists, under DUC 2004's scoring. */
export const measureGists = (path: string, models: Models): Promise<number> =>
  meanOver(
    path,
    models,
    (gist, { references, title }) => rouge('1', gist.text(), references ?? title, DUC_SCORING).recall,
  );

const stemPhrase = (phrase: string): string => phrase.toLowerCase().trim().split(/\s+/).map(stemmer).join(' ');

/** F1 of exact matches after Porter stemming. A list shorter than ten is marked as if it had ten. */
export function keyphraseF1(found: readonly string[], expected: readonly string[]): number {
  const wanted = new Set(expected.map(stemPhrase));
  const matches = [...new Set(found.slice(0, KEYWORD_COUNT).map(stemPhrase))].filter((phrase) => wanted.has(phrase));
  return (2 * matches.length) / (KEYWORD_COUNT + wanted.size);
}

/** Mean F1 of each article's first ten keywords against its `keyphrases`. */
export const measureKeywords = (path: string, models: Models): Promise<number> =>
  meanOver(path, models, (gist, { id, keyphrases }) => {
    if (!keyphrases) throw new CorpusError(`${path}: the article ${id} has no "keyphrases".`);
    return keyphraseF1(
      gist.keywords(KEYWORD_COUNT).map(({ text }) => text),
      keyphrases,
    );
  });
