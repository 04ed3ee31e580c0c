import { join } from 'node:path';
import { readCorpus, type CorpusArticle } from '../server/training/corpus';
import { toSample, type Sample } from '../server/training/evaluation/samples';
import { generateArticles } from './generate';

/** Words of prose, and how many texts are timed. */
export const SIZES = {
  note: { words: 100, count: 40 },
  post: { words: 1000, count: 200 },
  essay: { words: 10_000, count: 7 },
  book: { words: 100_000, count: 1 },
};
export type Size = keyof typeof SIZES;

const WARM_UP = { words: 300, count: 150 };
const GENERATED = 1000;

/** No two of these share an article, so no cache of paragraphs can answer for one that it has not seen. */
export type Texts = Record<Size | 'warmUp', Sample[]>;

export interface Articles extends Texts {
  /** Whole, and overlapping the rest. */
  all: Sample[];
  /** A larger corpus. */
  forTraining(): AsyncIterable<CorpusArticle> | Iterable<CorpusArticle>;
}

const wordsIn = (text: string): number => text.split(/\s+/).length;

/** Ends with the block that reaches that many words. */
function cutTo(words: number, sample: Sample): Sample | undefined {
  let count = 0;
  const last = sample.document.blocks.find(({ text }) => (count += wordsIn(text)) >= words);
  return last && toSample({ ...sample, body: sample.body.slice(0, last.span.end) });
}

/** The text as an editor holds it. The title is on line 1. */
export const fileOf = ({ title, body }: Pick<Sample, 'title' | 'body'>): string =>
  `---\ntitle: ${title && JSON.stringify(title)}\n---\n\n${body}\n`;

function divide(all: Sample[]): Texts {
  const unused = new Set(all);
  const take = (words: number): Sample => {
    for (const sample of unused) {
      if (wordsIn(sample.prose) < words) continue;
      unused.delete(sample);
      return sample;
    }
    throw new Error('The corpus has too few long articles for the benchmark.');
  };
  const joined = (words: number): Sample => {
    const parts: Sample[] = [];
    // A little more than is needed, since markup that one leaves open can hide prose in the next.
    for (let count = 0; count < 1.1 * words; count += wordsIn(parts.at(-1)!.prose)) parts.push(take(1));
    return toSample({ ...parts[0], body: parts.map(({ body }) => body).join('\n\n') });
  };
  const texts = ({ words, count }: typeof WARM_UP, source: typeof take): Sample[] =>
    Array.from({ length: count }, () => cutTo(words, source(words))!);
  return {
    post: texts(SIZES.post, take),
    warmUp: texts(WARM_UP, take),
    note: texts(SIZES.note, take),
    essay: texts(SIZES.essay, joined),
    book: texts(SIZES.book, joined),
  };
}

/** The blog test set of a data folder, or else generated text. */
export async function loadArticles(data?: string): Promise<Articles> {
  const all: Sample[] = [];
  const records = data ? readCorpus(join(data, 'blogs/test.jsonl.gz')) : generateArticles(GENERATED);
  for await (const record of records) all.push(toSample(record));
  const forTraining = (): ReturnType<Articles['forTraining']> =>
    data ? readCorpus(join(data, 'news/train.jsonl.gz')) : generateArticles(Infinity);
  return { ...divide(all), all, forTraining };
}
