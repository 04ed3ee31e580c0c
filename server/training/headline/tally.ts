import { bitCount } from '../../headline/reading/regions';
import { hashText } from '../../model/hash';

export interface Tally {
  add(keys: Iterable<number>, source: string): void;
  /** The keys seen at least this often, commonest first, and not only in a few of the corpus's sources. */
  common(minCount: number): [key: number, count: number][];
}

/** What fewer sources share is one site's habit, or a private name. */
const MIN_SOURCES = 3;
/** Past this many keys the rarest are forgotten, which keeps memory flat. */
const MAX_KEYS = 3_000_000;

export function createTally(): Tally {
  const entries = new Map<number, { count: number; sources: number }>();
  let allSources = 0;
  return {
    add(keys, source) {
      const bit = 1 << ((hashText(source) >>> 0) % 30);
      allSources |= bit;
      for (const key of keys) {
        const entry = entries.get(key);
        if (!entry) entries.set(key, { count: 1, sources: bit });
        else [entry.count, entry.sources] = [entry.count + 1, entry.sources | bit];
      }
      if (entries.size < MAX_KEYS) return;
      for (let floor = 1; entries.size > MAX_KEYS / 2; floor++) {
        for (const [key, { count }] of entries) if (count <= floor) entries.delete(key);
      }
    },
    common(minCount) {
      const minSources = bitCount(allSources) > 2 * MIN_SOURCES ? MIN_SOURCES : 1;
      const kept: [number, number][] = [];
      for (const [key, { count, sources }] of entries)
        if (count >= minCount && bitCount(sources) >= minSources) kept.push([key, count]);
      return kept.sort((a, b) => b[1] - a[1]);
    },
  };
}
