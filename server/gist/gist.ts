import type { Keyword } from '../analysis';
import type { Analyser, Article } from '../language/article';
import type { Steps } from '../steps';
import { Column, WIDTH } from './columns';
import { keywordsOf, type Site } from './keywords';
import { consultLexicon } from './lexicon';
import { extractFeatures, type GistModel } from './model';
import { collectPhrases } from './phrases';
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
  /** The keywords as they rank on a site. */
  keywordsOn(site: Site): Gist['keywords'];
  /** At most 75 bytes of salient words, in source order. */
  text(): string;
}

/** Weighs an article's words. */
export function* readGist(article: Article, model: GistModel, analyser: Analyser): Steps<Gist> {
  const { table, chains } = yield* extractFeatures(article, model.wordNet);
  yield;
  consultLexicon(table, model.lexicon);
  const chances = predictSalience(table, model);
  yield;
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
  const phrases = yield* collectPhrases(article, table, model.wordNet);
  const weighed = { article, analyser, phrases, stems, termAt, sentenceStarts, chains, words: [...words.values()] };
  return {
    words,
    keywords: keywordsOf(weighed),
    keywordsOn: (site) => keywordsOf(weighed, site),
    text: () => writeGist(weighed),
  };
}
