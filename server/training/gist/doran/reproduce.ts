import { join } from 'node:path';
import type { Analyser } from '../../../language/article';
import { readArticles, readExamples } from '../examples';
import { buildLexicon, countSources } from '../lexicon';
import { compileWordNet } from '../wordnet';
import { makeStory, type Resources, type Story } from './cases';
import { doranTables, tuneLongerPaths, type DoranTables } from './tables';

export interface DoranReport extends DoranTables {
  longerPaths: { strength: number; rouge1: number }[];
}

/** The news articles stand in for the paper's TDT corpus as the source of idf. */
async function loadResources(newsPath: string, analyser: Analyser): Promise<Resources> {
  const wordNet = compileWordNet();
  return { analyser, wordNet, lexicon: buildLexicon(countSources(await readExamples([newsPath], analyser, wordNet))) };
}

async function readStories(path: string, resources: Resources): Promise<Story[]> {
  const stories: Story[] = [];
  for await (const { article, references, title } of readArticles(path, resources.analyser)) {
    stories.push(makeStory({ article, references: references ?? [title] }, resources));
  }
  return stories;
}

/** Trains the paper's system and measures it: by default on DUC 2003 and DUC 2004. */
export async function reproduceDoran(
  dataFolder: string,
  analyser: Analyser,
  {
    train = join(dataFolder, 'research', 'duc2003.jsonl.gz'),
    test = join(dataFolder, 'research', 'duc2004.jsonl.gz'),
  } = {},
): Promise<DoranReport> {
  const resources = await loadResources(join(dataFolder, 'news', 'train.jsonl.gz'), analyser);
  const trainStories = await readStories(train, resources);
  return {
    ...doranTables(trainStories, await readStories(test, resources), resources),
    longerPaths: tuneLongerPaths(trainStories, resources),
  };
}
