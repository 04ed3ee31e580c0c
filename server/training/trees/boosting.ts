// Friedman (2001), "Greedy function approximation", with the second-order steps of Chen and Guestrin (2016).
import { logistic, predictForest, type Forest } from '../../model/trees';
import { hashText, mix } from '../../model/hash';
import { BIN_COUNT, binTable, type BinnedTable, type Table } from './bins';
import { flattenTrees, growTree, type Criterion, type TreeNode } from './grow';

/** Fills in the loss's first and second derivative for each row's score. Both arrays arrive zeroed. */
export type Gradients = (scores: Float64Array, gradients: Float32Array, hessians: Float32Array) => void;

export type Objective = { loss: 'squared' | 'logistic'; targets: ArrayLike<number> } | { loss: Gradients };

export type BoostingData = Table &
  Objective & {
    /** Scale each row's derivatives, custom ones too. */
    weights?: ArrayLike<number>;
    /** The forest learns what to add to these; the caller adds them again when predicting. */
    initialScores?: ArrayLike<number>;
  };

const DEFAULTS = {
  trees: 200,
  depth: 6,
  learningRate: 0.1,
  /** The share of rows that each tree sees. */
  rowSample: 0.5,
  columnSample: 0.5,
  /** In sampled rows. */
  minLeafSize: 20,
  l2: 1,
  seed: 1,
};

export type BoostingOptions = Partial<typeof DEFAULTS> & {
  /** Told of each tree, with the training rows' scores so far. */
  onTree?: (treeCount: number, scores: Float64Array) => void;
};

const GRADIENT = 0;
const HESSIAN = 1;
const COUNT = 2;

function gradientsOf(objective: Objective): Gradients {
  if (typeof objective.loss === 'function') return objective.loss;
  const { loss, targets } = objective;
  return (scores, gradients, hessians) => {
    for (let row = 0; row < scores.length; row++) {
      const predicted = loss === 'logistic' ? logistic(scores[row]) : scores[row];
      gradients[row] = predicted - targets[row];
      hessians[row] = loss === 'logistic' ? predicted * (1 - predicted) : 1;
    }
  };
}

function bestConstant(data: BoostingData): number {
  if (typeof data.loss === 'function' || data.initialScores) return 0;
  let sum = 0;
  let weight = 0;
  for (let row = 0; row < data.targets.length; row++) {
    sum += data.targets[row] * (data.weights?.[row] ?? 1);
    weight += data.weights?.[row] ?? 1;
  }
  return data.loss === 'squared' ? sum / weight : Math.log((sum + 0.5) / (weight - sum + 0.5));
}

function newtonCriterion(
  { bins, width }: BinnedTable,
  gradients: Float32Array,
  hessians: Float32Array,
  { minLeafSize, l2 }: typeof DEFAULTS,
): Criterion {
  const merit = (gradient: number, hessian: number): number => (gradient * gradient) / (hessian + l2);
  return {
    sumCount: 3,
    accumulate(histogram, rows, features) {
      const stride = (BIN_COUNT * 3) | 0;
      for (let i = 0; i < rows.length; i++) {
        const gradient = gradients[rows[i]];
        const hessian = hessians[rows[i]];
        const start = Math.imul(rows[i], width);
        for (let place = 0, first = 0; place < features.length; place++, first = (first + stride) | 0) {
          const at = (first + bins[(start + features[place]) | 0] * 3) | 0;
          histogram[at] += gradient;
          histogram[(at + 1) | 0] += hessian;
          histogram[(at + 2) | 0] += 1;
        }
      }
    },
    gain: (left, total) =>
      Math.min(left[COUNT], total[COUNT] - left[COUNT]) < Math.max(1, minLeafSize)
        ? 0
        : merit(left[GRADIENT], left[HESSIAN]) +
          merit(total[GRADIENT] - left[GRADIENT], total[HESSIAN] - left[HESSIAN]) -
          merit(total[GRADIENT], total[HESSIAN]),
    choose: (splits) => splits.sort((a, b) => b.gain - a.gain)[0],
  };
}

/** About `share` of the numbers below `count`, ascending, and never none. */
function sampleIndices(count: number, share: number, seed: number): Int32Array {
  const indices = new Int32Array(count);
  let size = 0;
  for (let i = 0; i < count; i++) if (mix(mix(i, seed), seed) >>> 0 < share * 2 ** 32) indices[size++] = i;
  return size > 0 ? indices.subarray(0, size) : Int32Array.of((seed >>> 0) % count);
}

export function trainForest(data: BoostingData, options: BoostingOptions = {}): Forest {
  const settings = { ...DEFAULTS, ...options };
  const table = binTable(data);
  const { rowCount, width } = table;
  for (const column of ['targets' in data ? data.targets : undefined, data.weights, data.initialScores]) {
    if (column && column.length !== rowCount)
      throw new RangeError(`${rowCount} rows came with ${column.length} values.`);
  }
  const base = bestConstant(data);
  const scores = data.initialScores ? Float64Array.from(data.initialScores) : new Float64Array(rowCount).fill(base);
  const gradients = new Float32Array(rowCount);
  const hessians = new Float32Array(rowCount);
  const fillGradients = gradientsOf(data);
  const criterion = newtonCriterion(table, gradients, hessians, settings);
  const leafValue = (sums: Float64Array): number =>
    (-settings.learningRate * sums[GRADIENT]) / (sums[HESSIAN] + settings.l2);

  const trees: TreeNode[] = [];
  while (trees.length < settings.trees) {
    fillGradients(scores, gradients.fill(0), hessians.fill(0));
    for (let row = 0; data.weights && row < rowCount; row++) {
      gradients[row] *= data.weights[row];
      hessians[row] *= data.weights[row];
    }
    const rows = sampleIndices(rowCount, settings.rowSample, hashText(`rows ${settings.seed} ${trees.length}`));
    const features = sampleIndices(width, settings.columnSample, hashText(`columns ${settings.seed} ${trees.length}`));
    const tree = growTree(table, criterion, { rows, features }, settings.depth);
    const step = flattenTrees([tree], table, leafValue);
    for (let row = 0; row < rowCount; row++) scores[row] += predictForest(step, data.rows, row * width);
    trees.push(tree);
    options.onTree?.(trees.length, scores);
  }
  return flattenTrees(trees, table, leafValue, base);
}
