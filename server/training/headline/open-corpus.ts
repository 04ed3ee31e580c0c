import { join } from 'node:path';
import { readCorpus, type CorpusArticle } from '../corpus';

/** The first so many articles of each source, so that no big site's habits, or press release formulas, take over. */
function quotaOf(source: string): number {
  if (source === 'opensource-com') return 900;
  return source.startsWith('docs-') ? 200 : source === 'us-doj' ? 100 : 600;
}

/** The shipped headline model's share of the open training data. */
export async function* openCorpus(dataFolder: string): AsyncGenerator<CorpusArticle> {
  const taken = new Map<string, number>();
  for (const folder of ['blogs', 'news']) {
    for await (const article of readCorpus(join(dataFolder, folder, 'train.jsonl.gz'))) {
      const count = taken.get(article.source) ?? 0;
      taken.set(article.source, count + 1);
      if (count < quotaOf(article.source)) yield article;
    }
  }
}
