import type { Similarity } from '../../metrics/lsi';
import { rouge } from '../../metrics/rouge';
import { readCorpus } from '../corpus';
import { toSample, type Sample } from '../evaluation/samples';
import { spearman } from '../evaluation/statistics';
import { beside, formatTable } from '../evaluation/table';
import type { Label } from './labels';
import { medianMark } from './marks';
import { disguise } from './sheets';

/** The ROUGE variants of the HEADS paper's tables. */
export const PAPER_VARIANTS = ['1', '2', 'SU', 'WSU'] as const;
const CORRELATED_METRICS = [...PAPER_VARIANTS.map((variant) => `ROUGE-${variant}`), 'LSI'];

/** Table 3 of the paper. */
const PUBLISHED = {
  grammar: [-0.13, -0.084, -0.131, -0.132, -0.015],
  informativeness: [0.561, 0.535, 0.557, 0.542, 0.37],
};

/** Spearman's rho between each mark and each of `CORRELATED_METRICS`. */
export interface Correlations {
  headlines: number;
  grammar: Record<string, number>;
  informativeness: Record<string, number>;
}

/** Table 3 of Colmenares et al. An author's title is left out, since it is the reference and always scores 1. */
export async function correlate(
  labels: readonly Label[],
  corpora: readonly string[],
  similarity: Similarity,
): Promise<Correlations> {
  const ids = new Set(labels.map(({ id }) => id));
  const samples = new Map<string, Sample>();
  for (const corpus of corpora) {
    for await (const record of readCorpus(corpus)) if (ids.has(record.id)) samples.set(record.id, toSample(record));
  }
  const rows = labels.flatMap(({ id, headline, marks }) => {
    const sample = samples.get(id);
    if (!sample) throw new Error(`The judged article "${id}" is not in ${corpora.join(' or ')}.`);
    if (disguise(headline) === disguise(sample.title)) return [];
    const recalls = PAPER_VARIANTS.map((variant) => rouge(variant, headline, sample.title).recall);
    return [{ ...medianMark(marks), metrics: [...recalls, similarity(headline, sample.prose)] }];
  });
  const against = (field: 'grammar' | 'informativeness'): Record<string, number> => {
    const marks = rows.map((row) => row[field]);
    const metric = (index: number): number[] => rows.map(({ metrics }) => metrics[index]);
    return Object.fromEntries(CORRELATED_METRICS.map((name, index) => [name, spearman(marks, metric(index))]));
  };
  return { headlines: rows.length, grammar: against('grammar'), informativeness: against('informativeness') };
}

export function formatCorrelations(correlations: Correlations): string {
  const rows = (['grammar', 'informativeness'] as const).map((field) => [
    field,
    ...Object.values(correlations[field]).map((value, column) => beside(value, PUBLISHED[field][column])),
  ]);
  return formatTable([`Spearman, ${correlations.headlines} headlines (HEADS paper)`, ...CORRELATED_METRICS], rows);
}
