/** Rows of features, one after another. */
export interface Table {
  rows: Float32Array;
  width: number;
}

/** A table whose values are replaced by the number of cuts below them. */
export interface BinnedTable {
  bins: Uint8Array;
  width: number;
  rowCount: number;
  /** For each feature, ascending. */
  cuts: Float32Array[];
}

export const BIN_COUNT = 64;
const SAMPLE_SIZE = 50_000;

/** Cuts that share out the rows evenly, so that a value which fills many rows leaves the other bins to the rest. */
function chooseCuts(sorted: Float32Array): Float32Array {
  const changes: number[] = [];
  for (let i = 1; i < sorted.length; i++) if (sorted[i] !== sorted[i - 1]) changes.push(i);
  const cuts: number[] = [];
  let binStart = 0;
  changes.forEach((at, rank) => {
    const cutsLeft = BIN_COUNT - 1 - cuts.length;
    const share = (sorted.length - binStart) / (cutsLeft + 1);
    const next = changes[rank + 1] ?? sorted.length;
    if (cutsLeft > 0 && (changes.length - rank <= cutsLeft || next - binStart > share)) {
      const middle = Math.fround((sorted[at - 1] + sorted[at]) / 2);
      cuts.push(middle < sorted[at] ? middle : sorted[at - 1]);
      binStart = at;
    }
  });
  return Float32Array.from(cuts);
}

function binOf(cuts: Float32Array, value: number): number {
  let low = 0;
  let high = cuts.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (value > cuts[middle]) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function binTable({ rows, width }: Table): BinnedTable {
  const rowCount = rows.length / width;
  if (!Number.isInteger(rowCount) || rowCount === 0) {
    throw new RangeError(`Trees need one or more whole rows of ${width} features, and got ${rows.length} values.`);
  }
  const sample = new Float32Array(Math.min(rowCount, SAMPLE_SIZE));
  const cuts = Array.from({ length: width }, (_, feature) => {
    for (let i = 0; i < sample.length; i++) {
      sample[i] = rows[Math.floor((i * rowCount) / sample.length) * width + feature];
    }
    return chooseCuts(sample.sort());
  });
  const bins = new Uint8Array(rows.length);
  for (let row = 0, at = 0; row < rowCount; row++) {
    for (let feature = 0; feature < width; feature++, at++) {
      if (Number.isNaN(rows[at])) throw new RangeError(`Feature ${feature} of row ${row} is not a number.`);
      bins[at] = binOf(cuts[feature], rows[at]);
    }
  }
  return { bins, width, rowCount, cuts };
}
