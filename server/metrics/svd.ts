import { EigenvalueDecomposition, Matrix } from 'ml-matrix';

export interface SparseRow {
  indices: readonly number[];
  values: readonly number[];
}

export interface TruncatedSvd {
  /** Largest first. */
  singularValues: number[];
  /** For each column of the matrix, its coordinate on each right singular vector. */
  coordinates: number[][];
}

const OVERSAMPLING = 10;
const POWER_ITERATIONS = 4;
/** An eigenvalue this small beside the largest is rounding error. */
const NEGLIGIBLE = 1e-13;

/** A sparse row times a dense matrix. */
export function project({ indices, values }: SparseRow, matrix: readonly number[][]): number[] {
  const product = new Array<number>(matrix[0]?.length ?? 0).fill(0);
  indices.forEach((column, i) => addScaled(product, matrix[column], values[i]));
  return product;
}

function addScaled(sum: number[], row: readonly number[], scale: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] += scale * row[i];
}

/** AᵀA times `basis`, one sparse row of A at a time. */
function gramTimes(rows: readonly SparseRow[], basis: Matrix): Matrix {
  const from = basis.to2DArray();
  const product = Matrix.zeros(basis.rows, basis.columns).to2DArray();
  for (const row of rows) {
    const projected = project(row, from);
    row.indices.forEach((column, i) => addScaled(product[column], projected, row.values[i]));
  }
  return new Matrix(product);
}

/** The `count` largest eigenvalues of a small symmetric matrix, as square roots, with their vectors. */
function largestRoots(symmetric: Matrix, count: number): { roots: number[]; vectors: Matrix } {
  const { realEigenvalues: values, eigenvectorMatrix } = new EigenvalueDecomposition(symmetric, {
    assumeSymmetric: true,
  });
  const order = [...values.keys()].sort((a, b) => values[b] - values[a]);
  const kept = order.slice(0, count).filter((i) => values[i] > values[order[0]] * NEGLIGIBLE);
  return { roots: kept.map((i) => Math.sqrt(values[i])), vectors: eigenvectorMatrix.subMatrixColumn(kept) };
}

function orthonormalise(basis: Matrix): Matrix {
  const { roots, vectors } = largestRoots(basis.transpose().mmul(basis), basis.columns);
  return basis.mmul(vectors.divRowVector(roots));
}

/**
 * Randomised subspace iteration (Halko, Martinsson and Tropp 2011) over a sparse matrix that is not all zero.
 * Fewer than `rank` vectors come back if the matrix has a lower rank.
 */
export function truncatedSvd(
  rows: readonly SparseRow[],
  columns: number,
  rank: number,
  random: () => number,
): TruncatedSvd {
  let basis = Matrix.rand(columns, rank + OVERSAMPLING, { random }).sub(0.5);
  for (let i = 0; i < POWER_ITERATIONS; i++) basis = orthonormalise(gramTimes(rows, basis));
  const { roots, vectors } = largestRoots(basis.transpose().mmul(gramTimes(rows, basis)), rank);
  return { singularValues: roots, coordinates: basis.mmul(vectors).to2DArray() };
}
