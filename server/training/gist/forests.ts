import { Column, WIDTH } from '../../gist/columns';
import { shortlistTerms, type SalienceForests } from '../../gist/salience';
import { createRandom } from '../random';
import { trainForest, type BoostingData } from '../trees/boosting';
import type { Example } from './examples';

const ROUGH = {
  trees: 24,
  depth: 5,
  learningRate: 0.3,
  rowSample: 0.5,
  columnSample: 0.6,
  minLeafSize: 50,
  l2: 10,
};
const FINE = {
  trees: 400,
  depth: 6,
  learningRate: 0.05,
  rowSample: 0.5,
  columnSample: 0.35,
  minLeafSize: 60,
  l2: 30,
};
/** Most terms are plainly in no title, so a weighted sample of those outside the title serves. */
const ROUGH_NEGATIVE_SHARE = 0.08;
const FINE_NEGATIVE_SHARE_PER_CHANCE = 12;

/** A source counts for no more than so many articles. */
const SOURCE_WEIGHT_LIMIT = 250;
/** Manuals, posts that open with an editor's summary, and formulaic press releases teach less; real news is scarce. */
const KIND_WEIGHTS: [RegExp, number][] = [
  [/^docs-/, 0.4],
  [/^(?:us-congress|us-doj|au-pm)$/, 0.6],
  [/^wikinews$/, 5],
];

function sourceWeights(examples: readonly Example[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { source } of examples) counts.set(source, (counts.get(source) ?? 0) + 1);
  const kindWeight = (source: string): number => KIND_WEIGHTS.find(([kind]) => kind.test(source))?.[1] ?? 1;
  const limit = counts.size > 1 ? SOURCE_WEIGHT_LIMIT : Infinity;
  return new Map([...counts].map(([source, count]) => [source, kindWeight(source) * Math.min(1, limit / count)]));
}

/** `keep` gives each of an example's terms its chance of being sampled, if it is not in the title. */
function sampleRows(
  examples: readonly Example[],
  seed: number,
  keep: (example: Example) => Iterable<[term: number, chance: number]>,
): BoostingData {
  const random = createRandom(seed);
  const bySource = sourceWeights(examples);
  const rows: Float32Array[] = [];
  const targets: number[] = [];
  const weights: number[] = [];
  for (const example of examples) {
    for (const [term, negativeChance] of keep(example)) {
      const chance = example.inTitle[term] > 0 ? 1 : Math.min(1, negativeChance);
      if (random() >= chance) continue;
      rows.push(example.table.rows.subarray(term * WIDTH, (term + 1) * WIDTH));
      targets.push(example.inTitle[term]);
      weights.push((bySource.get(example.source)! * example.titles) / chance);
    }
  }
  const joined = new Float32Array(rows.length * WIDTH);
  rows.forEach((row, i) => joined.set(row, i * WIDTH));
  return { rows: joined, width: WIDTH, loss: 'logistic', targets, weights };
}

/** Trains on examples that have their lexicon columns, and fills in their remaining ones. */
export function trainSalience(examples: readonly Example[], seed: number): SalienceForests {
  const roughRows = sampleRows(examples, seed, ({ table: { stems, rows } }) =>
    stems.map((_, term) => [
      term,
      ROUGH_NEGATIVE_SHARE * Math.max(1, 10 * rows[term * WIDTH + Column.RelativeEarliness]),
    ]),
  );
  const rough = trainForest(roughRows, { ...ROUGH, seed });
  const fineRows = sampleRows(examples, seed, ({ table }) => {
    const { chances, shortlist } = shortlistTerms(table, rough);
    return shortlist.map((term) => [term, Math.max(0.2, FINE_NEGATIVE_SHARE_PER_CHANCE * chances[term])]);
  });
  const initialScores = fineRows.rows.filter((_, at) => at % WIDTH === Column.Rough);
  return { rough, fine: trainForest({ ...fineRows, initialScores }, { ...FINE, seed }) };
}
