import { mix } from '../model/hash';
import type { Word } from './lexicon';
import { IS_FINITE } from './tags';

const NO_TAG = 63;
/** Entries after the last token, so that features can look ahead without a test. */
const PADDING = 4;

/** A tagged sentence as columns of numbers. Tokens count from 1; 0 stands for "no such token". */
export class TaggedSentence {
  readonly length: number;
  readonly words: Word[];
  readonly ids: number[];
  readonly tags: number[];
  /** The id and the tag together. */
  readonly pairs: number[];
  /** The tag of the first finite verb from each token on. */
  readonly verbsAhead: number[];

  constructor(words: readonly Word[], tags: readonly number[], edge: Word) {
    this.length = words.length;
    this.words = [edge, ...words];
    this.tags = [NO_TAG, ...tags];
    for (let i = 0; i < PADDING; i++) {
      this.words.push(edge);
      this.tags.push(NO_TAG);
    }
    this.ids = this.words.map((word) => word.id);
    this.pairs = this.ids.map((id, i) => mix(id, this.tags[i]));
    this.verbsAhead = [...this.tags];
    for (let i = this.length; i > 0; i--) if (!IS_FINITE[this.tags[i]]) this.verbsAhead[i] = this.verbsAhead[i + 1];
  }
}
