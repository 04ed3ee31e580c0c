// On-line training, as in Colmenares et al. (2015), section 6.
import { limitHeapGrowth } from '../../cli/heap';
import type { Lattice } from '../../headline/lattice';
import { PAPER_MODEL_KIND, type CorpusStatistics, type PaperModel } from '../../headline/paper/model';
import { bestPath, buildLattice, sumSignals } from '../../headline/paper/score';
import { createContext, SIGNALS } from '../../headline/paper/signals';
import { encodeModel } from '../../model/file';
import { withCache, type Cache } from '../cache';
import { CorpusError, type CorpusArticle } from '../corpus';
import { createLearner, type LearnerName } from '../learners';
import { mapInParallel } from '../pool';
import { withProgress } from '../progress';
import { createRandom } from '../random';
import type { Example } from './example';
import { gatherStatistics } from './statistics';

export interface PaperTraining {
  /** The bytes of the language model that tags and parses the corpus. */
  language: Uint8Array;
  epochs?: number;
  seed?: number;
  threads?: number;
}

/** The 23 weights have settled by then, so only a small corpus is read more than once by default. */
const ENOUGH_UPDATES = 5000;
const MAX_DEFAULT_EPOCHS = 10;

type Corpus = Iterable<CorpusArticle> | AsyncIterable<CorpusArticle>;

/** The bytes of a model file. */
export async function trainPaperModel(
  corpus: Corpus,
  { learner = 'forced-mira', ...options }: PaperTraining & { learner?: LearnerName },
): Promise<Uint8Array> {
  return (await trainPaperModels(corpus, [learner], options))[0];
}

/** One model for each learner, from a single analysis of the corpus. */
export function trainPaperModels(
  corpus: Corpus,
  learners: readonly LearnerName[],
  options: PaperTraining,
): Promise<Uint8Array[]> {
  limitHeapGrowth();
  const examples = mapInParallel('paperExamples', options.language, corpus, options.threads);
  return withCache(withProgress('Analysing', examples), async (cache: Cache<Example>) => {
    if (cache.size === 0) throw new CorpusError('The corpus has no article with both a title and prose.');
    const statistics = await gatherStatistics(() => withProgress('Counting', cache.read(), cache.size));
    const models: Uint8Array[] = [];
    for (const learner of learners) {
      const model: PaperModel = { statistics, weights: await learnWeights(cache, statistics, learner, options) };
      models.push(encodeModel(PAPER_MODEL_KIND, model));
    }
    return models;
  });
}

async function learnWeights(
  cache: Cache<Example>,
  statistics: CorpusStatistics,
  name: LearnerName,
  { epochs = Math.min(MAX_DEFAULT_EPOCHS, Math.ceil(ENOUGH_UPDATES / cache.size)), seed = 1 }: PaperTraining,
): Promise<Float32Array> {
  const learner = createLearner(name, SIGNALS.length);
  const indices = [...SIGNALS.keys()];
  const random = createRandom(seed);
  let lattice: Lattice | undefined;
  for (let epoch = 1; epoch <= epochs; epoch++) {
    for await (const { title, article } of withProgress(`Epoch ${epoch}/${epochs}`, cache.read(random), cache.size)) {
      const context = createContext(article, statistics);
      lattice = buildLattice(context, learner.weights, lattice);
      // Equation 2. No signal fires on a token left out, so the article behind the title only supplies the keywords.
      const human = sumSignals(createContext(title, statistics, article), [...title.words.keys()]);
      const predicted = sumSignals(context, bestPath(lattice)!.tokens);
      learner.update({ indices, values: human }, { indices, values: predicted });
    }
  }
  return learner.averaged();
}
