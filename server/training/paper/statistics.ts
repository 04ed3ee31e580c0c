// Document frequencies from the articles, and the two language models from their titles.
import { createTable, OPENING_TAG, TAG_COUNT, trigramIndex, type CorpusStatistics } from '../../headline/paper/model';
import { PERIOD } from '../../headline/paper/passage';
import { mix } from '../../model/hash';
import { Counter } from './counter';
import type { Example } from './example';

/** Rarer words and pairs are forgotten: they are noise, or someone's name, or give away the title being learnt. */
const MIN_COUNT = 3;
const MAX_STEMS = 2 ** 14 - 1;
const MAX_WORDS = 2 ** 13 - 1;
const MAX_BIGRAMS = 2 ** 15 - 1;
const DISCOUNT = 0.75;
/** How many sightings the shorter tag context counts for. */
const TAG_PRIOR = 5;

export async function gatherStatistics(examples: () => AsyncIterable<Example>): Promise<CorpusStatistics> {
  const stems = new Counter();
  const words = new Counter();
  const tagCounts = new Float64Array(TAG_COUNT ** 3);
  let articles = 0;
  for await (const { title, article } of examples()) {
    articles++;
    for (const stem of new Set(article.stems)) stems.add(stem);
    for (const word of title.words) words.add(word);
    title.tags.forEach((tag, i, tags) => {
      tagCounts[trigramIndex(tags[i - 2] ?? OPENING_TAG, tags[i - 1] ?? OPENING_TAG, tag)]++;
    });
  }

  // A second pass counts pairs of the words that were kept, each as one number.
  const vocabulary = [...words.commonest(MAX_WORDS, MIN_COUNT)];
  const ids = new Map(vocabulary.map(([word], id) => [word, id]));
  const pairs = new Counter();
  for await (const { title } of examples()) {
    title.words.forEach((word, i) => {
      const [first, second] = [ids.get(title.words[i - 1] ?? PERIOD), ids.get(word)];
      if (first !== undefined && second !== undefined) pairs.add(first * MAX_WORDS + second);
    });
  }

  return {
    articles,
    documentFrequency: createTable(stems.commonest(MAX_STEMS, MIN_COUNT)),
    ...wordModel(vocabulary, pairs.commonest(MAX_BIGRAMS, MIN_COUNT), words.total),
    tagTrigram: tagModel(tagCounts),
  };
}

/** Absolute discounting, interpolated with the unigram. */
function wordModel(
  vocabulary: [word: number, count: number][],
  pairs: Map<number, number>,
  total: number,
): Pick<CorpusStatistics, 'unigram' | 'unknownWord' | 'backoff' | 'bigram'> {
  const seen = [...pairs].map(([pair, count]) => ({
    first: Math.floor(pair / MAX_WORDS),
    second: pair % MAX_WORDS,
    share: (count - DISCOUNT) / vocabulary[Math.floor(pair / MAX_WORDS)][1],
  }));
  const unigrams = vocabulary.map(([, count]) => count / total);
  const leftOver = vocabulary.map(() => 1);
  for (const { first, share } of seen) leftOver[first] -= share;

  const logsByWord = (chances: number[]): Map<number, number> =>
    new Map(chances.map((chance, id) => [vocabulary[id][0], Math.log(chance)]));
  const bigrams = seen.map(({ first, second, share }): [number, number] => [
    mix(vocabulary[first][0], vocabulary[second][0]),
    Math.log(share + leftOver[first] * unigrams[second]),
  ]);
  return {
    unigram: createTable(logsByWord(unigrams)),
    unknownWord: Math.log(1 / total),
    backoff: createTable(logsByWord(leftOver)),
    bigram: createTable(new Map(bigrams)),
  };
}

/** Each order of the model is smoothed toward the one below it, and the lowest toward even chances. */
function tagModel(counts: Float64Array): Float32Array {
  let chances = new Float64Array([1 / TAG_COUNT]);
  for (const size of [TAG_COUNT, TAG_COUNT ** 2, TAG_COUNT ** 3]) {
    const ngrams = new Float64Array(size);
    const contexts = new Float64Array(size / TAG_COUNT);
    counts.forEach((count, index) => {
      ngrams[index % size] += count;
      contexts[Math.floor((index % size) / TAG_COUNT)] += count;
    });
    const lower = chances;
    chances = ngrams.map(
      (count, index) =>
        (count + TAG_PRIOR * lower[index % lower.length]) / (contexts[Math.floor(index / TAG_COUNT)] + TAG_PRIOR),
    );
  }
  return Float32Array.from(chances, Math.log);
}
