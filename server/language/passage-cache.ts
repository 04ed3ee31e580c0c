import type { Steps } from '../steps';
import type { Token } from './article';
import type { Passage } from './sentences';

/** Room for a dozen posts. */
const CACHED_CHARACTERS = 100_000;

/** The sentences of the passages read most recently, so that an edit costs one paragraph. */
export class PassageCache {
  /** Least recently used first. */
  private readonly entries = new Map<string, Token[][]>();
  private characters = 0;

  constructor(private readonly analyse: (passage: Passage) => Steps<Token[][]>) {}

  *read({ text, marks, isOneSentence }: Passage): Steps<Token[][]> {
    // Joining makes a new string, where a slice would keep its whole document alive.
    const key = [isOneSentence, marks.map(({ kind, start, end }) => `${kind} ${start} ${end}`).join(), text].join('\n');
    const sentences = this.entries.get(key) ?? (yield* this.analyse({ text, marks, isOneSentence }));
    if (!this.entries.delete(key)) this.characters += key.length;
    this.entries.set(key, sentences);
    return sentences;
  }

  /** Forgets the oldest passages, but never the newest `keep`: a book stays whole while it is being edited. */
  trim(keep: number): void {
    for (const key of this.entries.keys()) {
      if (this.characters <= CACHED_CHARACTERS || this.entries.size <= keep) return;
      this.entries.delete(key);
      this.characters -= key.length;
    }
  }
}
