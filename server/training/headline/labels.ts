import type { Verdict } from '../../headline/ranking/network';
import type { Label } from '../judging/labels';
import { medianMark } from '../judging/marks';
import { disguise } from '../judging/sheets';

/** By article id: the judged headlines, and their marks by `disguise`d text. */
export type TrainingLabels = ReadonlyMap<string, { headlines: string[]; marks: Map<string, Partial<Verdict>> }>;

export function trainingLabelsOf(labels: readonly Label[]): TrainingLabels {
  const articles = new Map<string, { headlines: string[]; marks: Map<string, Partial<Verdict>> }>();
  for (const { id, headline, marks } of labels) {
    const article = articles.get(id) ?? { headlines: [] as string[], marks: new Map() };
    articles.set(id, article);
    const { grammar, informativeness, unfaithful, usable } = medianMark(marks);
    if (!article.marks.has(disguise(headline))) article.headlines.push(headline);
    article.marks.set(disguise(headline), {
      // A near miss and a narrow pass are closer to each other than to the extremes.
      usable: usable
        ? grammar + informativeness === 10
          ? 1
          : 0.9
        : Number(!unfaithful && Math.min(grammar, informativeness) >= 4) * 0.3,
      grammar: (grammar - 1) / 4,
      informativeness: (informativeness - 1) / 4,
      unfaithful: Number(unfaithful),
    });
  }
  return articles;
}
