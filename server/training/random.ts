import { mix } from '../model/hash';

/** Gives numbers in [0, 1). */
export type Random = () => number;

/** The same seed gives the same numbers on every machine. */
export function createRandom(seed: number): Random {
  const stream = mix(mix(seed, 1), 2);
  let count = 0;
  return () => (mix(mix(count++, stream), stream) >>> 0) / 2 ** 32;
}

/** Shuffles in place, and returns its argument. */
export function shuffle<Items extends { length: number; [index: number]: unknown }>(
  items: Items,
  random: Random,
): Items {
  for (let i = items.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}
