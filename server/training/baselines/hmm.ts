// The headline HMM of Zajic, Dorr and Schwartz (2002). A story is a headline, drawn from a bigram model, with other
// words drawn around it from a unigram model of stories. Every path emits the same story, so the likeliest is the one
// whose headline has the highest ratio of the two models' chances.
import { decode } from '../../headline/decoder';
import type { Lattice } from '../../headline/lattice';
import type { CorpusStatistics } from '../../headline/paper/model';
import { readPassage } from '../../headline/paper/passage';
import { createContext, NO_TOKEN, wordBigram } from '../../headline/paper/signals';
import type { Analyser, Article, Token } from '../../language/article';
import { isWord } from '../../language/words';

/** Headlines come from the sentences that hold the story's first words. */
const OPENING_WORDS = 60;
/** In log chance: for each word before the first one taken, each break between strings, and each word in a gap. */
const PENALTY = { position: 0.2, string: 1, gap: 0.1 };
/** Added to every count, so that an unseen word does not look typical of headlines. */
const PRIOR_COUNT = 20;

/** log P(word) in stories. */
export type StoryModel = (word: Token) => number;

export async function learnStoryModel(articles: AsyncIterable<Article> | Iterable<Article>): Promise<StoryModel> {
  const counts = new Map<number, number>();
  let total = 1;
  for await (const { sentences } of articles) {
    for (const { hash } of sentences.flatMap(({ tokens }) => tokens.filter(isWord))) {
      counts.set(hash, (counts.get(hash) ?? 0) + 1);
      total++;
    }
  }
  return ({ hash }) => Math.log(((counts.get(hash) ?? 0) + PRIOR_COUNT) / total);
}

export interface Hmm {
  analyser: Analyser;
  /** Holds the bigram model of headlines. */
  statistics: CorpusStatistics;
  story: StoryModel;
}

/** The likeliest headline of `length` words, or of as many as there are. */
export function hmmHeadline(article: Article, { analyser, statistics, story }: Hmm, length: number): Token[] {
  let words = 0;
  const last = article.sentences.findIndex(({ tokens }) => (words += tokens.filter(isWord).length) >= OPENING_WORDS);
  const sentences = last === -1 ? article.sentences : article.sentences.slice(0, last + 1);
  const { passage, tokens } = readPassage({ ...article, sentences }, analyser);
  const context = createContext(passage, statistics);
  const size = tokens.length;
  const forbidden = (count: number): Float64Array => new Float64Array(count).fill(-Infinity);
  const lattice: Lattice = {
    size,
    start: forbidden(size),
    step: forbidden(size * size),
    end: forbidden(size),
    position: new Float64Array(length),
    // The HMM knows no tags.
    tags: new Uint8Array(size),
    tagCount: 2,
    trigram: new Float32Array(2 ** 3),
  };
  const closingPeriod = size - 1;
  tokens.forEach((token, i) => {
    if (!token) return;
    const ratio = (previous: number): number => wordBigram(context, previous, i) - story(token);
    lattice.start[i] = ratio(NO_TOKEN) - PENALTY.position * i;
    lattice.end[i] = wordBigram(context, i, closingPeriod);
    for (let j = 0; j < i; j++) {
      const gap = i - j - 1;
      lattice.step[i * size + j] = ratio(j) - (gap > 0 ? PENALTY.string + PENALTY.gap * gap : 0);
    }
  });
  return (decode(lattice).at(-1)?.tokens ?? []).map((index) => tokens[index]!);
}
