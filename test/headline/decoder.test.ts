import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { algorithm1 } from '../../bench/algorithm1';
import { decode } from '../../server/headline/decoder';
import { createRandom } from '../../server/training/random';

function randomLattice({ seed, size, tagCount, maxLength, forbidden, trigramScale, bannedTrigrams, ties }) {
  const random = createRandom(seed);
  const scores = (length, scale, banned) =>
    Array.from({ length }, () => {
      if (random() < banned) return -Infinity;
      const score = (random() * 4 - 2) * scale;
      return ties ? Math.round(score) : score;
    });
  // The buffers are longer than they need be, as a caller that reuses them leaves them.
  return {
    size,
    tagCount,
    tags: Uint8Array.from({ length: size + 3 }, () => Math.floor(random() * (tagCount - 1))),
    start: Float64Array.from(scores(size + 3, 1, forbidden / 2)),
    end: Float64Array.from(scores(size + 3, 1, forbidden / 2)),
    step: Float64Array.from(scores((size + 3) ** 2, 1, forbidden)),
    trigram: Float32Array.from(scores(tagCount ** 3, trigramScale, bannedTrigrams)),
    position: Float64Array.from(scores(maxLength, 1, 0)),
  };
}

const lattices = (minSize, maxSize, maxTags, maxLength) =>
  fc
    .record({
      seed: fc.nat(),
      size: fc.integer({ min: minSize, max: maxSize }),
      tagCount: fc.integer({ min: 2, max: maxTags }),
      maxLength: fc.integer({ min: 0, max: maxLength }),
      forbidden: fc.constantFrom(0, 0.3, 0.9),
      trigramScale: fc.constantFrom(0, 0.1, 1, 10),
      bannedTrigrams: fc.constantFrom(0, 0, 0.3),
      ties: fc.boolean(),
    })
    .map(randomLattice);

function scoreOf({ size, tags, tagCount, start, step, end, trigram, position }, tokens) {
  const tagAt = (place) => (place < 0 ? tagCount - 1 : tags[tokens[place]]);
  return tokens.reduce(
    (sum, token, place) =>
      sum +
      (place === 0 ? start[token] : step[token * size + tokens[place - 1]]) +
      trigram[(tagAt(place - 2) * tagCount + tagAt(place - 1)) * tagCount + tagAt(place)] +
      position[place],
    end[tokens.at(-1)],
  );
}

function bruteForce(lattice) {
  const best = new Float64Array(lattice.position.length).fill(-Infinity);
  for (let bitmap = 1; bitmap < 2 ** lattice.size; bitmap++) {
    const tokens = [...Array(lattice.size).keys()].filter((token) => bitmap & (1 << token));
    if (tokens.length <= best.length) {
      best[tokens.length - 1] = Math.max(best[tokens.length - 1], scoreOf(lattice, tokens));
    }
  }
  return best;
}

function expectOptimal(lattice, best) {
  const paths = decode(lattice);
  const feasible = [...best.keys()].filter((index) => best[index] > -Infinity).map((index) => index + 1);
  expect(paths.map(({ tokens }) => tokens.length)).toEqual(feasible);
  for (const { tokens, score } of paths) {
    expect(tokens).toEqual([...new Set(tokens)].sort((a, b) => a - b));
    expect(score).toBeCloseTo(best[tokens.length - 1], 8);
    expect(score).toBeCloseTo(scoreOf(lattice, tokens), 8);
  }
}

describe('decode', () => {
  test('finds the best bitmap of each length on short inputs', () => {
    const property = fc.property(lattices(0, 10, 6, 11), (lattice) => expectOptimal(lattice, bruteForce(lattice)));
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  test('agrees with Algorithm 1 as printed on long inputs', () => {
    const property = fc.property(lattices(20, 200, 30, 15), (lattice) => expectOptimal(lattice, algorithm1(lattice)));
    fc.assert(property, { seed: 2, numRuns: 120 });
  });

  test('breaks ties the same way whatever it decoded before', () => {
    const property = fc.property(lattices(0, 120, 12, 15), lattices(0, 120, 12, 15), (lattice, other) => {
      const first = decode(lattice);
      decode(other);
      expect(decode(lattice)).toEqual(first);
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });
});
