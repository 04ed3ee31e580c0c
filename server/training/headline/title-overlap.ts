import type { Token } from '../../language/article';
import { isContentWord, isWord } from '../../language/words';

function fMeasure(ours: readonly string[], theirs: readonly string[]): number {
  const shared = new Set(ours.filter((item) => theirs.includes(item))).size;
  return (2 * shared) / Math.max(1, ours.length + theirs.length);
}

/** The training signal from a real title: a blend of F over content words, all words, and pairs, which rewards grammar. */
export function titleOverlap(words: readonly Token[], title: readonly Token[]): number {
  const stems = (tokens: readonly Token[], test: (token: Token) => boolean): string[] =>
    tokens.filter(test).map(({ stem }) => stem);
  const pairs = (all: string[]): string[] => [...all, ''].map((stem, at) => `${all[at - 1] ?? ''} ${stem}`);
  const [ours, theirs] = [stems(words, isWord), stems(title, isWord)];
  return (
    0.35 * fMeasure(stems(words, isContentWord), stems(title, isContentWord)) +
    0.45 * fMeasure(ours, theirs) +
    0.2 * fMeasure(pairs(ours), pairs(theirs))
  );
}
