import { Column, WIDTH } from '../../gist/columns';
import { CONTEXT_COUNT } from '../../gist/features';
import { SCALE, type Lexicon } from '../../gist/lexicon';
import { hashText } from '../../model/hash';
import type { Example } from './examples';

const CONTEXT_SLOTS = 1 << 17;
/** A stem that one source alone uses is its jargon or a private name, and stays out. */
const MIN_SOURCES = 2;
const MIN_ARTICLES = 3;
/** A source's evidence about a stem grows as its number of articles to this power, so that no source decides alone. */
const EVIDENCE_POWER = 0.6;
const PRIOR = { titleRate: 0.04, burstiness: 0.3, articles: 4, titles: 1.5, contextTitles: 8 };

interface Counts {
  articles: number;
  repeats: number;
  titles: number;
  /** The titles that its frequency and position would suggest. */
  expected: number;
}

/** One source's part of a lexicon. */
export interface SourceCounts {
  source: string;
  articles: number;
  stems: Map<number, Counts>;
  contextTitles: Float32Array;
  contextExpected: Float32Array;
}

/** Terms of like frequency and first position, in articles of like length, share a bucket. */
function bucketOf({ table: { rows } }: Example, term: number): number {
  const level = (column: Column, steps: number): number =>
    Math.floor(steps * Math.log2(1 + rows[term * WIDTH + column]));
  return (level(Column.Frequency, 1.5) * 32 + level(Column.FirstOffset, 0.7)) * 32 + level(Column.ArticleLength, 0.7);
}

function bucketRates(examples: readonly Example[]): (example: Example, term: number) => number {
  const [terms, titles] = [0, 1].map(() => new Float64Array(32 ** 3));
  for (const example of examples) {
    example.inTitle.forEach((inTitle, term) => {
      const bucket = bucketOf(example, term);
      terms[bucket]++;
      titles[bucket] += inTitle;
    });
  }
  return (example, term) => {
    const bucket = bucketOf(example, term);
    return titles[bucket] / terms[bucket];
  };
}

export function countSources(examples: readonly Example[]): SourceCounts[] {
  const expectedRate = bucketRates(examples);
  return [...new Set(examples.map(({ source }) => source))].map((source) => {
    const own = examples.filter((example) => example.source === source);
    const stems = new Map<number, Counts>();
    const [contextTitles, contextExpected] = [0, 1].map(() => new Float32Array(CONTEXT_SLOTS));
    for (const example of own) {
      const { table, inTitle } = example;
      table.stems.forEach((stem, term) => {
        const hash = hashText(stem);
        let counts = stems.get(hash);
        if (!counts) stems.set(hash, (counts = { articles: 0, repeats: 0, titles: 0, expected: 0 }));
        const expected = expectedRate(example, term);
        counts.articles++;
        counts.repeats += +(table.rows[term * WIDTH + Column.Frequency] > 1);
        counts.titles += inTitle[term];
        counts.expected += expected;
        for (let i = 0; i < CONTEXT_COUNT; i++) {
          const slot = table.contexts[term * CONTEXT_COUNT + i] & (CONTEXT_SLOTS - 1);
          contextTitles[slot] += inTitle[term];
          contextExpected[slot] += expected;
        }
      });
    }
    return { source, articles: own.length, stems, contextTitles, contextExpected };
  });
}

const damping = (count: number): number => Math.max(1, count) ** (EVIDENCE_POWER - 1);
const liftByte = (titles: number, expected: number, prior: number): number =>
  Math.max(-127, Math.min(127, Math.round(SCALE.titleLift * Math.log((titles + prior) / (expected + prior)))));

function contextLifts(sources: readonly SourceCounts[]): Int8Array {
  const [titles, expected] = [0, 1].map(() => new Float32Array(CONTEXT_SLOTS));
  for (const { contextTitles, contextExpected } of sources) {
    for (let slot = 0; slot < CONTEXT_SLOTS; slot++) {
      if (contextExpected[slot] === 0) continue;
      const weight = damping(Math.max(contextTitles[slot], contextExpected[slot]));
      titles[slot] += weight * contextTitles[slot];
      expected[slot] += weight * contextExpected[slot];
    }
  }
  return Int8Array.from(titles, (count, slot) => liftByte(count, expected[slot], PRIOR.contextTitles));
}

export function buildLexicon(sources: readonly SourceCounts[]): Lexicon {
  const blank = (): Counts & { sources: number; seen: number; share: number } => ({
    articles: 0,
    repeats: 0,
    titles: 0,
    expected: 0,
    sources: 0,
    seen: 0,
    share: 0,
  });
  const totals = new Map<number, ReturnType<typeof blank>>();
  const allWeight = sources.reduce((sum, { articles }) => sum + articles * damping(articles), 0);
  for (const source of sources) {
    const articleShare = damping(source.articles) / allWeight;
    for (const [hash, counts] of source.stems) {
      let total = totals.get(hash);
      if (!total) totals.set(hash, (total = blank()));
      const weight = damping(counts.articles);
      total.articles += weight * counts.articles;
      total.repeats += weight * counts.repeats;
      total.titles += weight * counts.titles;
      total.expected += weight * counts.expected;
      total.sources++;
      total.seen += counts.articles;
      total.share += articleShare * counts.articles;
    }
  }
  const known = [...totals]
    .filter(([, total]) => total.sources >= MIN_SOURCES && total.seen >= MIN_ARTICLES)
    .sort(([a], [b]) => a - b);
  const entries = [...known.map(([, total]) => total), blank()];
  const oneArticle = 1 / sources.reduce((sum, { articles }) => sum + articles, 0);
  const rate = (count: number, articles: number, prior: number): number =>
    (count + prior * PRIOR.articles) / (articles + PRIOR.articles);
  return {
    stems: Int32Array.from(known, ([hash]) => hash),
    idf: Uint8Array.from(entries, ({ share }) => Math.round(-SCALE.idf * Math.log(Math.min(1, share + oneArticle)))),
    titleRate: Uint8Array.from(entries, ({ titles, articles }) =>
      Math.round(SCALE.titleRate * rate(titles, articles, PRIOR.titleRate)),
    ),
    titleLift: Int8Array.from(entries, ({ titles, expected }) => liftByte(titles, expected, PRIOR.titles)),
    burstiness: Uint8Array.from(entries, ({ repeats, articles }) =>
      Math.round(SCALE.burstiness * rate(repeats, articles, PRIOR.burstiness)),
    ),
    contextLift: contextLifts(sources),
  };
}
