import { join } from 'node:path';
import { readCorpus, type CorpusArticle } from '../corpus';

/** The first so many articles of each source, so that no big site's habits, or press release formulas, take over. */
const quotaOf = (source: string): number =>
  source === 'opensource-com' ? 900 : source.startsWith('docs-') ? 200 : 600;

/**
 * What the shipped paper model learns from: every Wikinews story and a third of the rest, which is plenty for 23
 * weights. Justice Department releases name private people, so none of their words may enter the tables.
 */
export async function* shippedSample(dataFolder: string): AsyncGenerator<CorpusArticle> {
  const taken = new Map<string, number>();
  let seen = 0;
  for (const folder of ['blogs', 'news']) {
    for await (const article of readCorpus(join(dataFolder, folder, 'train.jsonl.gz'))) {
      const { source } = article;
      const count = taken.get(source) ?? 0;
      taken.set(source, count + 1);
      if (count >= quotaOf(source) || source === 'us-doj') continue;
      if (source === 'wikinews' || seen++ % 3 === 0) yield article;
    }
  }
}
