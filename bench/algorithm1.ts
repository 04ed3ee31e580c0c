import type { Lattice } from '../server/headline/lattice';

/**
 * Algorithm 1 of Colmenares et al. (2015) as printed, loop for loop, over tabulated scores and typed arrays.
 * It gives the best score of each length, and is what the decoder is tested and timed against.
 */
export function algorithm1({ size, tags, tagCount, start, step, end, trigram, position }: Lattice): Float64Array {
  const opening = tagCount - 1;
  // A state is (length, last token, tag before it). π lists the tags reached for each length and token.
  const pi = new Uint8Array(position.length * size * tagCount);
  const piSize = new Uint8Array(position.length * size);
  const alpha = new Float64Array(position.length * size * tagCount).fill(-Infinity);
  const best = new Float64Array(position.length).fill(-Infinity);

  const reach = (l: number, i: number, tagBefore: number, score: number): void => {
    const cell = l * size + i;
    const state = cell * tagCount + tagBefore;
    if (score <= alpha[state]) return;
    if (alpha[state] === -Infinity) pi[cell * tagCount + piSize[cell]++] = tagBefore;
    alpha[state] = score;
    if (score + end[i] > best[l]) best[l] = score + end[i];
  };

  for (let l = 0; l < position.length; l++) {
    for (let i = l; i < size; i++) {
      if (l === 0) {
        reach(0, i, opening, start[i] + trigram[(opening * tagCount + opening) * tagCount + tags[i]] + position[0]);
        continue;
      }
      for (let j = l - 1; j < i; j++) {
        const cell = (l - 1) * size + j;
        for (let z = 0; z < piSize[cell]; z++) {
          const oldest = pi[cell * tagCount + z];
          const local = step[i * size + j] + trigram[(oldest * tagCount + tags[j]) * tagCount + tags[i]] + position[l];
          reach(l, i, tags[j], alpha[cell * tagCount + oldest] + local);
        }
      }
    }
  }
  return best;
}
