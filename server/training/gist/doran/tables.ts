// Tables 1, 3 and 5 of Doran et al. (2004), for task 1.
import { isStopWord } from '../../../language/words';
import { DUC_SCORING, rouge, type RougeOptions } from '../../../metrics/rouge';
import { createRandom, shuffle } from '../../random';
import { classifierAccuracy, FEATURES, makeStory, trainTree, withoutFeature } from './cases';
import type { Feature, Resources, Story } from './cases';
import { RUNS, writeRuns, type Run } from './runs';

const VARIANTS = ['1', '2', '3', '4', 'L', 'W'] as const;
const WITHOUT_STOP_WORDS: RougeOptions = { ...DUC_SCORING, isStopWord };
const HELD_OUT_SHARE = 0.1;
const PATH_STRENGTHS = [0, 0.2, 0.4, 0.6];
const FOLDS = 5;

type Variant = (typeof VARIANTS)[number];
type RougeTable = Record<Run, Record<Variant, number>>;

export interface DoranTables {
  /** Training cases by class: in no summary, in one, and so on. */
  classSizes: number[];
  /** On a tenth of the training cases, by a tree trained on the rest (section 2.2). */
  heldOut: { recall: number; precision: number };
  /** ROUGE recall at 75 bytes. */
  table1: RougeTable;
  /** The same without stop words. */
  table3: RougeTable;
  /** The classifier on the test cases, and run 131's ROUGE-1 without stop words, with each feature removed in turn. */
  table5: { removed: Feature | null; recall: number; precision: number; rouge1: number }[];
}

const casesOf = (stories: readonly Story[]): Story['cases'] => stories.flatMap(({ cases }) => cases);

interface Trial {
  accuracy: { recall: number; precision: number };
  score(run: Run, variant: Variant, options: RougeOptions): number;
}

function runTrial(train: readonly Story[], test: readonly Story[], resources: Resources): Trial {
  const tree = trainTree(casesOf(train));
  const gists = test.map((story) => writeRuns(story, tree, resources));
  return {
    accuracy: classifierAccuracy(tree, casesOf(test)),
    score: (run, variant, options) =>
      test.reduce((sum, { references }, i) => sum + rouge(variant, gists[i][run], references, options).recall, 0) /
      test.length,
  };
}

export function doranTables(train: readonly Story[], test: readonly Story[], resources: Resources): DoranTables {
  const full = runTrial(train, test, resources);
  const table = (options: RougeOptions): RougeTable =>
    Object.fromEntries(
      RUNS.map((run) => [
        run,
        Object.fromEntries(VARIANTS.map((variant) => [variant, full.score(run, variant, options)])),
      ]),
    ) as RougeTable;
  const cases = shuffle(casesOf(train), createRandom(1));
  const classSizes: number[] = [];
  for (const { summaries } of cases) classSizes[summaries] = (classSizes[summaries] ?? 0) + 1;
  const heldOut = cases.splice(0, Math.round(HELD_OUT_SHARE * cases.length));
  return {
    classSizes: Array.from(classSizes, (size) => size ?? 0),
    heldOut: classifierAccuracy(trainTree(cases), heldOut),
    table1: table(DUC_SCORING),
    table3: table(WITHOUT_STOP_WORDS),
    table5: [null, ...FEATURES].map((removed) => {
      const ablate = (stories: readonly Story[]): Story[] => stories.map((story) => withoutFeature(story, removed!));
      const { accuracy, score } = removed ? runTrial(ablate(train), ablate(test), resources) : full;
      return { removed, ...accuracy, rouge1: score('131', '1', WITHOUT_STOP_WORDS) };
    }),
  };
}

/** Run 131's cross-validated ROUGE-1 for each strength that a longer WordNet path might have. */
export function tuneLongerPaths(train: readonly Story[], resources: Resources): { strength: number; rouge1: number }[] {
  return PATH_STRENGTHS.map((strength) => {
    const stories = train.map((story) => makeStory(story, resources, strength));
    let rouge1 = 0;
    for (let fold = 0; fold < FOLDS; fold++) {
      const part = (heldOut: boolean): Story[] => stories.filter((_, i) => (i % FOLDS === fold) === heldOut);
      rouge1 += runTrial(part(false), part(true), resources).score('131', '1', DUC_SCORING) / FOLDS;
    }
    return { strength, rouge1 };
  });
}
