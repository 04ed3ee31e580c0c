import { encodeHeadlineModel, type HeadlineModel } from '../../headline/model';
import { withCache, type Cache } from '../cache';
import { CorpusError } from '../corpus';
import type { LearnerName } from '../learners';
import { mapInParallel } from '../pool';
import { withProgress } from '../progress';
import { createRandom, type Random } from '../random';
import { countLexicon } from './count-lexicon';
import type { TrainingLabels } from './labels';
import { lessonsOf, type Lesson } from './lessons';
import type { ReadArticle, ReadingModels, TitledArticle } from './read-task';
import { trainStandIn } from './stand-in';
import { trainDecoder } from './train-decoder';
import { trainUsableForest } from './train-forest';
import { trainNetwork } from './train-network';

export interface HeadlineTraining extends ReadingModels {
  seed: number;
  epochs?: number;
  learner?: LearnerName;
  labels?: TrainingLabels;
}

const DEFAULT_EPOCHS = 2;

export async function* withComparisons(
  corpus: AsyncIterable<TitledArticle>,
  labels?: TrainingLabels,
): AsyncGenerator<TitledArticle> {
  const latestTitles = new Map<string, string>();
  for await (const article of corpus) {
    yield { ...article, otherTitle: latestTitles.get(article.source), labelled: labels?.get(article.id)?.headlines };
    latestTitles.set(article.source, article.title);
  }
}

async function trainRanker(
  articles: Cache<ReadArticle>,
  generator: Omit<HeadlineModel, 'network'>,
  { labels, seed, epochs = DEFAULT_EPOCHS }: HeadlineTraining,
  random: Random,
): Promise<HeadlineModel> {
  const judged: Lesson[] = [];
  async function* titledLessons(): AsyncGenerator<Lesson> {
    for await (const article of withProgress('Candidates', articles.read(), articles.size)) {
      const lessons = lessonsOf(article, generator, labels?.get(article.id)?.marks, labels !== undefined);
      if (lessons.judged) judged.push(lessons.judged);
      yield lessons.titled;
    }
  }
  const network = await withCache(titledLessons(), (titled) =>
    trainNetwork(titled, judged, trainStandIn(judged, seed), epochs, random),
  );
  return { ...generator, network, forest: trainUsableForest(judged, seed) };
}

/** Trains the lexicon, then the decoder that looks things up in it, then the ranker of that decoder's candidates. */
export async function trainHeadlineModel(
  corpus: AsyncIterable<TitledArticle>,
  training: HeadlineTraining,
): Promise<Uint8Array> {
  const { language, gist, heldOutLexicons, seed, labels, learner = 'mira' } = training;
  const random = createRandom(seed);
  const read = mapInParallel('readForHeadlines', { language, gist, heldOutLexicons }, withComparisons(corpus, labels));
  return withCache(withProgress('Reading', read), async (articles: Cache<ReadArticle>) => {
    if (articles.size === 0) throw new CorpusError('The corpus has no titled English article with 30 words of prose.');
    const lexicon = await countLexicon(articles.read());
    const decoderWeights = await trainDecoder(
      withProgress('Decoder', articles.read(random), articles.size),
      lexicon,
      learner,
    );
    return encodeHeadlineModel(await trainRanker(articles, { lexicon, decoderWeights }, training, random));
  });
}
