import type { Keyword } from '../analysis';
import type { Analyser, Article } from '../language/article';
import { Column, WIDTH } from './columns';
import { keywordsOf, type Site } from './keywords';
import { consultLexicon } from './lexicon';
import { extractFeatures, type GistModel } from './model';
import { predictSalience } from './salience';
import { writeGist } from './text';
import type { WordSalience } from './weighed';

export type { Site } from './keywords';
export type { WordSalience } from './weighed';
export { lookUpStem } from './lexicon';
export { loadGistModel, type GistModel } from './model';

export interface Gist {
  /** By stem, for every word that is not a stop word. */
  words: Map<string, WordSalience>;
  /** Best first. */
  keywords(count: number): Keyword[];
  /** At most 75 bytes of salient words, in source order. */
  text(): string;
}

/** Weighs an article's words. The site bears on the keywords alone. */
export function readGist(article: Article, model: GistModel, analyser: Analyser, site?: Site): Gist {
  const { table, chains } = extractFeatures(article, model.wordNet);
  consultLexicon(table, model.lexicon);
  const chances = predictSalience(table, model);
  const words = new Map<string, WordSalience>();
  table.stems.forEach((stem, term) => {
    const row = term * WIDTH;
    words.set(stem, {
      salience: chances[term],
      frequency: table.rows[row + Column.Frequency],
      idf: table.rows[row + Column.Idf],
      titleRate: table.rows[row + Column.TitleRate],
    });
  });
  const { stems, termAt, sentenceStarts } = table;
  const { wordNet } = model;
  const weighed = { article, analyser, wordNet, stems, termAt, sentenceStarts, chains, words: [...words.values()] };
  return {
    words,
    keywords: keywordsOf(weighed, site),
    text: () => writeGist(weighed),
  };
}
