import type { Forest } from '../../model/trees';
import { BIN_COUNT, type BinnedTable } from './bins';

/** What tells one kind of tree from another: the sums that it keeps over rows, and how it judges a split by them. */
export interface Criterion {
  sumCount: number;
  /** Adds each row to the sums at `(place in features * BIN_COUNT + bin) * sumCount`. */
  accumulate(histogram: Float64Array, rows: Int32Array, features: Int32Array): void;
  /** Zero or less rules the split out. */
  gain(left: Float64Array, total: Float64Array): number;
  /** Picks among the best split of each feature. */
  choose(splits: Split[], total: Float64Array): Split | undefined;
}

export interface Split {
  feature: number;
  /** The last bin that goes left. */
  bin: number;
  gain: number;
  leftSums: Float64Array;
}

export interface TreeNode {
  sums: Float64Array;
  branch?: { split: Split; left: TreeNode; right: TreeNode };
}

/** Grows one tree on some of a table's rows, which it reorders, and some of its features. */
export function growTree(
  table: BinnedTable,
  criterion: Criterion,
  sample: { rows: Int32Array; features: Int32Array },
  maxDepth: number,
): TreeNode {
  const { features } = sample;
  const { sumCount } = criterion;
  const rightRows = new Int32Array(sample.rows.length);

  function histogramOf(rows: Int32Array): Float64Array {
    const histogram = new Float64Array(features.length * BIN_COUNT * sumCount);
    criterion.accumulate(histogram, rows, features);
    return histogram;
  }

  function bestSplits(histogram: Float64Array, total: Float64Array): Split[] {
    const splits: Split[] = [];
    const left = new Float64Array(sumCount);
    features.forEach((feature, place) => {
      const best = { feature, bin: 0, gain: 0, leftSums: new Float64Array(sumCount) };
      left.fill(0);
      for (let bin = 0, at = place * BIN_COUNT * sumCount; bin < table.cuts[feature].length; bin++) {
        for (let sum = 0; sum < sumCount; sum++) left[sum] += histogram[at++];
        const gain = criterion.gain(left, total);
        if (gain > best.gain) {
          best.gain = gain;
          best.bin = bin;
          best.leftSums.set(left);
        }
      }
      if (best.gain > 0) splits.push(best);
    });
    return splits;
  }

  // Keeps the rows in order on each side, so that memory is read forwards.
  function partition(rows: Int32Array, { feature, bin }: Split): [Int32Array, Int32Array] {
    const { bins, width } = table;
    let leftCount = 0;
    let rightCount = 0;
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i];
      const goesRight = +(bins[row * width + feature] > bin);
      rows[leftCount] = rightRows[rightCount] = row;
      leftCount += 1 - goesRight;
      rightCount += goesRight;
    }
    rows.set(rightRows.subarray(0, rightCount), leftCount);
    return [rows.subarray(0, leftCount), rows.subarray(leftCount)];
  }

  function grow(rows: Int32Array, histogram: Float64Array, sums: Float64Array, depth: number): TreeNode {
    const split = criterion.choose(bestSplits(histogram, sums), sums);
    if (!split) return { sums };
    const sideSums = [split.leftSums, sums.map((sum, i) => sum - split.leftSums[i])];
    if (depth + 1 >= maxDepth) {
      return { sums, branch: { split, left: { sums: sideSums[0] }, right: { sums: sideSums[1] } } };
    }
    const sides = partition(rows, split);
    // Only the smaller side is counted: the other is what remains of the parent.
    const smaller = sides[0].length <= sides[1].length ? 0 : 1;
    const counted = histogramOf(sides[smaller]);
    for (let i = 0; i < histogram.length; i++) histogram[i] -= counted[i];
    const [left, right] = sides.map((side, i) =>
      grow(side, i === smaller ? counted : histogram, sideSums[i], depth + 1),
    );
    return { sums, branch: { split, left, right } };
  }

  const histogram = histogramOf(sample.rows);
  const total = new Float64Array(sumCount);
  for (let at = 0; at < BIN_COUNT * sumCount; at++) total[at % sumCount] += histogram[at];
  return grow(sample.rows, histogram, total, 0);
}

export function flattenTrees(
  trees: readonly TreeNode[],
  table: BinnedTable,
  leafValue: (sums: Float64Array) => number,
  base = 0,
): Forest {
  const nodes: { node: TreeNode; depth: number; child: number }[] = [];
  const add = (node: TreeNode, depth: number): number => nodes.push({ node, depth, child: nodes.length }) - 1;
  const roots = Int32Array.from(trees, (tree) => {
    const root = add(tree, 0);
    for (let at = root; at < nodes.length; at++) {
      const { node, depth } = nodes[at];
      if (!node.branch) continue;
      nodes[at].child = add(node.branch.left, depth + 1);
      add(node.branch.right, depth + 1);
    }
    return root;
  });
  return {
    base,
    depth: nodes.reduce((deepest, { depth }) => Math.max(deepest, depth), 0),
    roots,
    features: Uint16Array.from(nodes, ({ node }) => node.branch?.split.feature ?? 0),
    thresholds: Float32Array.from(nodes, ({ node: { branch } }) =>
      branch ? table.cuts[branch.split.feature][branch.split.bin] : Infinity,
    ),
    children: Int32Array.from(nodes, ({ child }) => child),
    values: Float32Array.from(nodes, ({ node }) => (node.branch ? 0 : leafValue(node.sums))),
  };
}
