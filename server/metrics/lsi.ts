import { isStopWord } from '../language/words';
import { rougeWords } from './rouge';
import { project, truncatedSvd, type SparseRow } from './svd';

/** The cosine of two texts in latent space; 0 if either has no known word. */
export type Similarity = (first: string, second: string) => number;

const DIMENSIONS = 100;
const MAX_TERMS = 10_000;

function countTerms(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of rougeWords(text, { isStopWord })) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

/** Latent semantic indexing (Deerwester et al. 1990) over the TF-IDF vectors of `documents`. */
export function buildLsi(documents: readonly string[], random: () => number, dimensions = DIMENSIONS): Similarity {
  const counted = documents.map(countTerms);
  const frequencies = new Map<string, number>();
  for (const counts of counted)
    for (const term of counts.keys()) frequencies.set(term, (frequencies.get(term) ?? 0) + 1);
  if (frequencies.size === 0) return () => 0;

  const commonest = [...frequencies].sort((a, b) => b[1] - a[1]).slice(0, MAX_TERMS);
  const columns = new Map(commonest.map(([term], column) => [term, column]));
  const idf = commonest.map(([, frequency]) => Math.log((documents.length + 1) / frequency));

  function toRow(counts: Map<string, number>): SparseRow {
    const known = [...counts].filter(([term]) => columns.has(term));
    const indices = known.map(([term]) => columns.get(term)!);
    const weights = known.map(([, count], i) => (1 + Math.log(count)) * idf[indices[i]]);
    const length = Math.hypot(...weights);
    return { indices, values: weights.map((weight) => weight / length) };
  }

  const { coordinates } = truncatedSvd(counted.map(toRow), columns.size, dimensions, random);
  return (first, second) => {
    const [x, y] = [first, second].map((text) => project(toRow(countTerms(text)), coordinates));
    const lengths = Math.hypot(...x) * Math.hypot(...y);
    return lengths === 0 ? 0 : x.reduce((sum, value, i) => sum + value * y[i], 0) / lengths;
  };
}
