// Quinlan (1993), "C4.5: Programs for Machine Learning", whose growing and pruning C5.0 keeps.
import type { Forest } from '../../model/trees';
import { BIN_COUNT, binTable, type BinnedTable, type Table } from './bins';
import { flattenTrees, growTree, type Criterion, type Split, type TreeNode } from './grow';

const MIN_CASES = 2;
const MAX_DEPTH = 60;
const CONFIDENCE = 0.25;
/** The normal deviate that leaves `CONFIDENCE` in the upper tail. */
const DEVIATE = 0.6745;

const sumOf = (counts: Float64Array): number => counts.reduce((sum, count) => sum + count, 0);
const weightedLog = (count: number): number => (count > 0 ? count * Math.log2(count) : 0);
/** Entropy in bits, times the number of cases. */
const information = (counts: Float64Array): number =>
  counts.reduce((bits, count) => bits - weightedLog(count), weightedLog(sumOf(counts)));

function gainRatioCriterion({ bins, width, cuts }: BinnedTable, classes: ArrayLike<number>, count: number): Criterion {
  return {
    sumCount: count,
    accumulate(histogram, rows, features) {
      for (const row of rows) {
        for (let place = 0; place < features.length; place++) {
          histogram[(place * BIN_COUNT + bins[row * width + features[place]]) * count + classes[row]]++;
        }
      }
    },
    gain(left, total) {
      const right = total.map((cases, i) => cases - left[i]);
      if (Math.min(sumOf(left), sumOf(right)) < MIN_CASES) return 0;
      return information(total) - information(left) - information(right);
    },
    choose(splits, total) {
      // Quinlan (1996): a split pays for naming its threshold.
      const netGain = (split: Split): number => split.gain - Math.log2(cuts[split.feature].length);
      const ratio = (split: Split): number =>
        netGain(split) / information(Float64Array.of(sumOf(split.leftSums), sumOf(total) - sumOf(split.leftSums)));
      const useful = splits.filter((split) => netGain(split) > 1e-6);
      // The ratio alone favours lopsided splits, so only those of at least average gain compete.
      const average = useful.reduce((sum, split) => sum + netGain(split), 0) / useful.length;
      return useful.filter((split) => netGain(split) >= average - 1e-6).sort((a, b) => ratio(b) - ratio(a))[0];
    },
  };
}

/** The upper confidence limit of the errors that a leaf with these counts would make. */
function pessimisticErrors(counts: Float64Array): number {
  const cases = sumOf(counts);
  const errors = cases - Math.max(...counts);
  if (errors === 0) return cases * (1 - CONFIDENCE ** (1 / cases));
  const corrected = errors + 0.5;
  const spread = DEVIATE * Math.sqrt(corrected * (1 - corrected / cases) + DEVIATE ** 2 / 4);
  return (cases * (corrected + DEVIATE ** 2 / 2 + spread)) / (cases + DEVIATE ** 2);
}

/** Replaces each subtree that is expected to do no better than a leaf, and returns the errors expected. */
function prune(node: TreeNode): number {
  const asLeaf = pessimisticErrors(node.sums);
  const asBranch = node.branch ? prune(node.branch.left) + prune(node.branch.right) : Infinity;
  if (asLeaf > asBranch + 0.1) return asBranch;
  delete node.branch;
  return asLeaf;
}

/** One pruned tree over classes numbered from 0. `predictForest` gives a row's class. */
export function trainClassifier(data: Table & { classes: ArrayLike<number> }): Forest {
  const table = binTable(data);
  const classCount = Array.from(data.classes).reduce((count, label) => Math.max(count, label + 1), 0);
  const upTo = (length: number): Int32Array => Int32Array.from({ length }, (_, i) => i);
  const sample = { rows: upTo(table.rowCount), features: upTo(table.width) };
  const tree = growTree(table, gainRatioCriterion(table, data.classes, classCount), sample, MAX_DEPTH);
  prune(tree);
  return flattenTrees([tree], table, (counts) => counts.indexOf(Math.max(...counts)));
}
