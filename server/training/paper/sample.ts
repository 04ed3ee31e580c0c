import type { CorpusArticle } from '../corpus';
import { openCorpus } from '../headline/open-corpus';

/**
 * What the shipped paper model learns from: every Wikinews story and a third of the rest, which is plenty for 23
 * weights. Justice Department releases name private people, so none of their words may enter the tables.
 */
export async function* shippedSample(dataFolder: string): AsyncGenerator<CorpusArticle> {
  let seen = 0;
  for await (const article of openCorpus(dataFolder)) {
    if (article.source === 'wikinews' || (article.source !== 'us-doj' && seen++ % 3 === 0)) yield article;
  }
}
