import { keyTableOf } from '../../headline/key-table';
import { syntaxKeys, titleKeys, type Lexicon } from '../../headline/lexicon';
import type { ReadArticle } from './read-task';
import { createTally } from './tally';

const MIN_TITLES = 4;
const MIN_SENTENCES = 5;

export async function countLexicon(articles: AsyncIterable<ReadArticle>): Promise<Lexicon> {
  const [inTitles, inSentences] = [createTally(), createTally()];
  let titleWords = 1;
  for await (const { source, title, written, reading } of articles) {
    // One article's titles repeat each other, so a word or pair counts once.
    const keys = new Set([title, ...written].flatMap(titleKeys));
    titleWords += keys.size / 2;
    inTitles.add(keys, source);
    for (const { syntax } of reading.sources) inSentences.add(syntaxKeys(syntax), source);
  }
  return {
    titleWords: Math.round(titleWords),
    counts: keyTableOf([...inTitles.common(MIN_TITLES), ...inSentences.common(MIN_SENTENCES)]),
  };
}
