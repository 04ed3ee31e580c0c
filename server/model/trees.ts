/**
 * Binary trees in flat arrays, indexed by node. A row goes to `children[node]`, or to the node after that when its
 * feature is above the threshold. A leaf is its own child, with an infinite threshold.
 */
export interface Forest {
  /** Added to the sum of the leaves. */
  base: number;
  /** Of the deepest tree. */
  depth: number;
  roots: Int32Array;
  features: Uint16Array;
  thresholds: Float32Array;
  children: Int32Array;
  values: Float32Array;
}

/** The sum of the leaves reached by the row that starts at `offset`: log-odds for a logistic forest. */
export function predictForest(forest: Forest, row: Float32Array, offset = 0): number {
  const { depth, roots, features, thresholds, children, values } = forest;
  let sum = forest.base;
  let tree = 0;
  // Four walks without a branch overlap in the processor, which one walk with an early exit cannot do.
  for (; tree + 4 <= roots.length; tree += 4) {
    let a = roots[tree];
    let b = roots[tree + 1];
    let c = roots[tree + 2];
    let d = roots[tree + 3];
    for (let level = 0; level < depth; level++) {
      a = (children[a] + +(row[(offset + features[a]) | 0] > thresholds[a])) | 0;
      b = (children[b] + +(row[(offset + features[b]) | 0] > thresholds[b])) | 0;
      c = (children[c] + +(row[(offset + features[c]) | 0] > thresholds[c])) | 0;
      d = (children[d] + +(row[(offset + features[d]) | 0] > thresholds[d])) | 0;
    }
    sum += values[a] + values[b] + values[c] + values[d];
  }
  for (; tree < roots.length; tree++) {
    let node = roots[tree];
    while (children[node] !== node) node = children[node] + +(row[offset + features[node]] > thresholds[node]);
    sum += values[node];
  }
  return sum;
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
