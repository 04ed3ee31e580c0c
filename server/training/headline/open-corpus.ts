import { join } from 'node:path';
import { readCorpus } from '../corpus';
import type { WrittenHeadlines } from '../written';
import type { TitledArticle } from './read-task';

/** General news is scarce, so its stories are met this many times. */
const NEWS_PASSES = 3;

/** The articles of the open training data that have written headlines, which leaves out most press releases. */
export async function* openCorpus(dataFolder: string, written: WrittenHeadlines): AsyncGenerator<TitledArticle> {
  for (const [pass, folder] of ['blogs', ...Array<string>(NEWS_PASSES).fill('news')].entries()) {
    for await (const article of readCorpus(join(dataFolder, folder, 'train.jsonl.gz'))) {
      if (written.has(article.id) && (pass < 2 || article.source === 'wikinews'))
        yield { ...article, written: written.get(article.id) };
    }
  }
}
