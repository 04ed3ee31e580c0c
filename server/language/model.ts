export const MODEL_KIND = 'language';

export const CASINGS = ['lower', 'capitalised', 'upper'] as const;

/** Parallel arrays over the common words. Words are held only as hashes, in ascending order. */
export interface Vocabulary {
  hashes: Int32Array;
  /** A hash of the word's usual tags. */
  tagSets: Int32Array;
  /** The word's tag if it has just one, else -1. */
  onlyTags: Int8Array;
  /** The usual spelling inside a sentence, as an index into `CASINGS`. */
  casings: Uint8Array;
}

export interface LanguageModel {
  vocabulary: Vocabulary;
  tagger: Int8Array;
  parser: Int8Array;
  labeller: Int8Array;
  recogniser: Int8Array;
}
