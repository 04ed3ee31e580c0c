import type { Similarity } from '../../metrics/lsi';
import { ROUGE_VARIANTS, rougeOfWords, rougeWords, type RougeOptions, type RougeScore } from '../../metrics/rouge';
import { withProgress } from '../progress';
import type { Sample } from './samples';
import { mean, pairedTTest, type TTest } from './statistics';
import type { Systems } from './systems';
import { figure, formatTable, pValue } from './table';

export interface Scoring extends RougeOptions {
  measure: keyof RougeScore;
  similarity?: Similarity;
}

/** For each metric, a value for each article. */
type Columns = Record<string, number[]>;

export interface SystemScores {
  /** Articles for which it gave a headline. The rest score 0. */
  answered: number;
  /** Mean length of the first headline. */
  words: number;
  first: Record<string, number>;
  /** Each article counts with whichever of its headlines scores best. */
  best: Record<string, number>;
  /** Paired tests of the first headline: the first system minus this one. */
  tests?: Record<string, TTest>;
}

export interface Scores {
  articles: number;
  measure: keyof RougeScore;
  systems: Record<string, SystemScores>;
}

function metricsFor(sample: Sample, scoring: Scoring): [name: string, score: (headline: string) => number][] {
  const references = (sample.references ?? [sample.title]).map((text) => rougeWords(text, scoring));
  const { measure, similarity } = scoring;
  const metrics: ReturnType<typeof metricsFor> = ROUGE_VARIANTS.map((variant) => [
    `ROUGE-${variant}`,
    (headline) => rougeOfWords(variant, rougeWords(headline, scoring), references)[measure],
  ]);
  if (similarity) metrics.push(['LSI', (headline) => similarity(headline, sample.prose)]);
  return metrics;
}

function mapColumns<Result>(columns: Columns, map: (values: number[], name: string) => Result): Record<string, Result> {
  return Object.fromEntries(Object.entries(columns).map(([name, values]) => [name, map(values, name)]));
}

export async function scoreSystems(
  samples: AsyncIterable<Sample>,
  systems: Systems,
  scoring: Scoring,
): Promise<Scores> {
  const runs = [...systems].map(([name, suggest]) => {
    return { name, suggest, lengths: [] as number[], first: {} as Columns, best: {} as Columns };
  });
  let articles = 0;
  for await (const sample of withProgress('Scoring', samples)) {
    if (!(sample.references ?? [sample.title]).some((text) => text.trim())) {
      throw new Error(`The article "${sample.id}" has no title or references to compare with.`);
    }
    articles++;
    const metrics = metricsFor(sample, scoring);
    for (const { suggest, lengths, first, best } of runs) {
      const headlines = suggest(sample).map(({ text }) => text);
      if (headlines.length > 0) lengths.push(headlines[0].split(/\s+/).length);
      for (const [name, score] of metrics) {
        const values = headlines.length > 0 ? headlines.map(score) : [0];
        (first[name] ??= []).push(values[0]);
        (best[name] ??= []).push(Math.max(...values));
      }
    }
  }

  const summaries = runs.map(({ name, lengths, first, best }, index): [string, SystemScores] => [
    name,
    {
      answered: lengths.length,
      words: mean(lengths),
      first: mapColumns(first, mean),
      best: mapColumns(best, mean),
      tests:
        index === 0 ? undefined : mapColumns(first, (values, metric) => pairedTTest(runs[0].first[metric], values)),
    },
  ]);
  return { articles, measure: scoring.measure, systems: Object.fromEntries(summaries) };
}

export function formatScores({ articles, measure, systems }: Scores): string {
  const entries = Object.entries(systems);
  const [[firstName, { first: firstScores }], ...others] = entries;
  const metrics = Object.keys(firstScores);
  const rows = entries.flatMap(([name, { answered, words, first, best }]) => {
    const row = [name, answered, figure(words, 1), ...metrics.map((metric) => figure(first[metric]))];
    if (metrics.every((metric) => best[metric] === first[metric])) return [row];
    return [row, [`${name}, best`, answered, '', ...metrics.map((metric) => figure(best[metric]))]];
  });
  const tests = others.map(([name, { tests }]) => [name, ...metrics.map((metric) => pValue(tests![metric].p))]);
  return [
    `Articles: ${articles}. ROUGE ${measure === 'f' ? 'F' : measure} of the first headline, and of the best where there are several.`,
    formatTable(['System', 'Articles', 'Words', ...metrics], rows),
    ...(tests.length > 0 ? [formatTable([`Paired t-test with ${firstName}, p`, ...metrics], tests)] : []),
  ].join('\n\n');
}
