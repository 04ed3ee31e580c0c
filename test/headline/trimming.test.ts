import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decode } from '../../server/headline/decoder';
import { syntaxOf } from '../../server/headline/reading/syntax';
import { cutsOf, MAX_TOKENS, TAG_COUNT, trimmingOf } from '../../server/headline/search/trimming';
import { added } from '../../server/headline/style/words';

const SIZE = 9;
const numbers = (min, max) => fc.array(fc.integer({ min, max }), { minLength: SIZE, maxLength: SIZE });
const flags = (oneIn) => numbers(1, oneIn).map((values) => Uint8Array.from(values, (value) => Number(value === oneIn)));
const trigram = new Float32Array(TAG_COUNT ** 3);

/** Each range takes its highest token as head, and its two sides fall into subtrees at the breaks. */
function projectiveHeads(heights, breaks) {
  const heads = [];
  const grow = (from, to, head) => {
    const range = heights.slice(from, to);
    const top = from + range.indexOf(Math.max(...range));
    heads[top] = head;
    for (const [start, end] of [
      [from, top],
      [top + 1, to],
    ]) {
      for (let at = start + 1, opened = start; at <= end; at++) {
        if (at < end && !breaks[at]) continue;
        grow(opened, at, top);
        opened = at;
      }
    }
  };
  grow(0, SIZE, -1);
  return heads;
}

function isAllowed({ source: { syntax }, top, needed, barred, glued }, kept, forced) {
  const has = (token) => kept.includes(token);
  return (
    has(top) &&
    forced.every(has) &&
    kept.every((token) => !barred[token] && (token === top || has(syntax.heads[token]))) &&
    syntax.heads.every((head, token) => token === top || has(token) || !needed[token] || !has(head)) &&
    glued.every((isGlued, token) => !isGlued || has(token) === has(token - 1))
  );
}

test('the lattice gives the best subtree of each size that brute force finds', () => {
  const inputs = {
    heights: numbers(0, 99),
    breaks: flags(2),
    needed: flags(4),
    barred: flags(9),
    glued: flags(9),
    keep: numbers(-9, 9),
    cut: numbers(-9, 9),
    forced: fc.array(fc.nat(SIZE - 1), { maxLength: 1 }),
  };
  let feasible = 0;
  fc.assert(
    fc.property(
      fc.record(inputs),
      fc.nat(2 * SIZE),
      ({ heights, breaks, keep, cut, forced, ...constraints }, choice) => {
        const heads = projectiveHeads(heights, breaks);
        const syntax = syntaxOf(
          {
            tokens: added(heads.map(() => 'word/NN').join(' ')),
            heads,
            labels: heads.map(() => 'dep'),
            confidence: [],
          },
          [],
        );
        const frame = { ...constraints, source: { syntax }, top: choice < SIZE ? choice : syntax.root };
        const scores = {
          keep: (token) => keep[token],
          cut: (token) => cut[token],
          join: (a, b) => (a * b) % 3,
          trigram,
          position: new Float64Array(MAX_TOKENS),
        };
        const subsets = Array.from({ length: 2 ** SIZE }, (_, bits) =>
          [...heads.keys()].filter((token) => (bits >> token) & 1),
        );
        const allowed = subsets.filter((kept) => isAllowed(frame, kept, forced));
        const trimming = trimmingOf(frame, scores, forced);
        const scoreOf = (kept) =>
          kept.reduce(
            (sum, token, at) =>
              sum + keep[token] + (at > 0 && token > kept[at - 1] + 1 ? scores.join(kept[at - 1], token) : 0),
            0,
          ) + cutsOf(frame, kept).reduce((sum, token) => sum + (trimming.tokens.includes(token) ? cut[token] : 0), 0);

        const best = {};
        for (const kept of allowed) best[kept.length] = Math.max(best[kept.length] ?? -Infinity, scoreOf(kept));
        const paths = trimming ? decode(trimming.lattice) : [];
        expect(Object.fromEntries(paths.map(({ tokens, score }) => [tokens.length, score]))).toEqual(best);
        for (const { tokens } of paths) expect(allowed).toContainEqual(tokens.map((place) => trimming.tokens[place]));
        feasible += Number(paths.length > 1);
      },
    ),
    { seed: 7, numRuns: 600 },
  );
  expect(feasible).toBeGreaterThan(100);
});
