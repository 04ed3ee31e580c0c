import { expect, test } from 'vitest';
import { withCache } from '../../server/training/cache';
import { createRandom } from '../../server/training/random';

const numbers = [...Array(1000).keys()];

async function* examples() {
  for (const number of numbers) yield* [{ padding: new Uint8Array(number % 3), id: Int32Array.of(number) }, undefined];
}

async function idsIn(items) {
  const ids = [];
  for await (const { id } of items) ids.push(id[0]);
  return ids;
}

test('the cache gives back every example, in order or shuffled by the seed', async () => {
  await withCache(examples(), async (cache) => {
    expect(cache.size).toBe(1000);
    expect(await idsIn(cache.read())).toEqual(numbers);
    const shuffled = await idsIn(cache.read(createRandom(1)));
    expect(shuffled.toSorted((a, b) => a - b)).toEqual(numbers);
    expect(await idsIn(cache.read(createRandom(1)))).toEqual(shuffled);
    expect(await idsIn(cache.read(createRandom(2)))).not.toEqual(shuffled);
  });
});
