import { hashText } from '../model/hash';
import { findHash } from '../model/lookup';

/** Many short lists: list `i` runs from `starts[i]` up to `starts[i + 1]` in `items`. */
export interface Lists {
  starts: Int32Array;
  items: Int32Array;
}

/** The part of Princeton's WordNet that lexical chains need. */
export interface WordNet {
  /** Sorted hashes of common nouns, with `_` between the words of a compound. */
  nouns: Int32Array;
  /** For each noun, its commonest synsets. */
  senses: Lists;
  /** For each synset, those that it is a kind of or a part of. */
  parents: Lists;
  /** Sorted hashes of the adjectives that pertain to a noun: "magnetic", but not "large". */
  relationalAdjectives: Int32Array;
}

function append(result: number[], { starts, items }: Lists, list: number): number[] {
  for (let at = starts[list]; at < starts[list + 1]; at++) result.push(items[at]);
  return result;
}

export function sensesOf(wordNet: WordNet, noun: string): number[] {
  const place = findHash(wordNet.nouns, hashText(noun));
  return place < 0 ? [] : append([], wordNet.senses, place);
}

export function parentsOf(wordNet: WordNet, synsets: readonly number[]): number[] {
  const parents: number[] = [];
  for (const synset of synsets) append(parents, wordNet.parents, synset);
  return parents;
}

export const isRelationalAdjective = (wordNet: WordNet, adjective: string): boolean =>
  findHash(wordNet.relationalAdjectives, hashText(adjective)) >= 0;
