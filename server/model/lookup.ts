/** The place of a hash among sorted ones, or -1. Tables keyed this way are used straight from the file's bytes. */
export function findHash(sorted: Int32Array, hash: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < hash) low = middle + 1;
    else high = middle;
  }
  return low < sorted.length && sorted[low] === hash ? low : -1;
}
