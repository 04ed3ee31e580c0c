import { consultLexicon, type Lexicon } from '../../gist/lexicon';
import type { GistModel } from '../../gist/model';
import type { WordNet } from '../../gist/wordnet';
import type { Analyser } from '../../language/article';
import { hashText } from '../../model/hash';
import type { WrittenHeadlines } from '../written';
import { readExamples, type Example } from './examples';
import { trainSalience } from './forests';
import { buildLexicon, countSources } from './lexicon';
import { compileWordNet } from './wordnet';

const FOLD_COUNT = 8;

/** Sources are held out whole, since the model is used on sites that it has never seen. */
export const foldOf = (source: string): number => (hashText(source) >>> 0) % FOLD_COUNT;

export interface TrainedGist {
  model: GistModel;
  /** By fold, a lexicon that has not seen its titles: for training whatever takes salience as a feature. */
  heldOutLexicons: Lexicon[];
}

export function trainGist(examples: readonly Example[], wordNet: WordNet, seed: number): TrainedGist {
  const sources = countSources(examples);
  const heldOutLexicons = Array.from({ length: FOLD_COUNT }, (_, fold) =>
    buildLexicon(sources.filter(({ source }) => foldOf(source) !== fold)),
  );
  for (const { table, source } of examples) consultLexicon(table, heldOutLexicons[foldOf(source)]);
  return { model: { wordNet, lexicon: buildLexicon(sources), ...trainSalience(examples, seed) }, heldOutLexicons };
}

/** Trains on corpora of titled articles. `encodeModel('gist', model)` gives the model file. */
export async function trainGistModel(
  corpora: readonly string[],
  written: WrittenHeadlines,
  analyser: Analyser,
  seed: number,
): Promise<TrainedGist> {
  const wordNet = compileWordNet();
  return trainGist(await readExamples(corpora, analyser, wordNet, written), wordNet, seed);
}
