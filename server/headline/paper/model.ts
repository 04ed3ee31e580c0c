import { TAGS } from '../../language/tags';
import { decodeModel } from '../../model/file';

/** An open-addressed hash table, at most half full, that can be stored as it is. The value 0 marks a free slot. */
export interface Table {
  keys: Int32Array;
  values: Float32Array;
}

/** What the signals need to know about a corpus. Words appear only as hashes. */
export interface CorpusStatistics {
  articles: number;
  /** By stem: the articles that use it. */
  documentFrequency: Table;
  /** By word: log P(word). */
  unigram: Table;
  unknownWord: number;
  /** By word: the log of the share of its probability that it leaves to words never seen after it. */
  backoff: Table;
  /** By `mix(previous, word)`: log P(word | previous). A period stands before the first word. */
  bigram: Table;
  /** log P(c | a, b), laid out as a lattice's `trigram`. */
  tagTrigram: Float32Array;
}

export interface PaperModel {
  statistics: CorpusStatistics;
  /** One for each of `SIGNALS`. */
  weights: Float32Array | Float64Array;
}

export const PAPER_MODEL_KIND = 'paper';
export const OPENING_TAG = TAGS.length;
export const TAG_COUNT = TAGS.length + 1;

export function loadPaperModel(bytes: Uint8Array): PaperModel {
  return decodeModel<PaperModel>(PAPER_MODEL_KIND, bytes);
}

export function createTable(entries: ReadonlyMap<number, number>): Table {
  const capacity = 2 ** Math.ceil(Math.log2(2 * entries.size + 1));
  const table = { keys: new Int32Array(capacity), values: new Float32Array(capacity) };
  for (const [key, value] of entries) {
    const slot = slotOf(table, key);
    table.keys[slot] = key;
    table.values[slot] = value;
  }
  return table;
}

/** 0 for a key that the table lacks. */
export function lookUp(table: Table, key: number): number {
  return table.values[slotOf(table, key)];
}

function slotOf({ keys, values }: Table, key: number): number {
  const mask = keys.length - 1;
  let slot = key & mask;
  while (values[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) & mask;
  return slot;
}

export function trigramIndex(first: number, second: number, third: number): number {
  return (first * TAG_COUNT + second) * TAG_COUNT + third;
}
