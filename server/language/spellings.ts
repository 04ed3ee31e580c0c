import { hashText } from '../model/hash';
import type { Token } from './article';

/** Enough uses of a word to tell how it is spelt. */
export const USES_KEPT = 24;

interface Use {
  text: string;
  before: string;
  after: string | undefined;
  /** Its capital may belong to a longer name, as in "Harbour Police". */
  inName: boolean;
}

/** How an article spells a lower-case word where no rule calls for a capital. */
export type Spellings = (lower: string) => readonly Use[];

const NONE = -1;

const startsClause = (before: string): boolean => /^[.:!?"'—–|]+$/.test(before);

/** Chains the tokens that share the low bits of their hash. Few words are asked about, so nothing more is prepared. */
function indexOf(
  sentences: readonly (readonly Token[])[],
): Record<'first' | 'next' | 'sentence' | 'place', Int32Array> {
  let at = sentences.reduce((count, tokens) => count + tokens.length, 0);
  const first = new Int32Array(2 ** (32 - Math.clz32(at))).fill(NONE);
  const index = { first, next: new Int32Array(at), sentence: new Int32Array(at), place: new Int32Array(at) };
  for (let sentence = sentences.length - 1; sentence >= 0; sentence--) {
    for (let place = sentences[sentence].length - 1; place > 0; place--) {
      const slot = sentences[sentence][place].hash & (first.length - 1);
      index.next[--at] = first[slot];
      index.sentence[at] = sentence;
      index.place[at] = place;
      first[slot] = at;
    }
  }
  return index;
}

export function findSpellings(sentences: readonly (readonly Token[])[]): Spellings {
  let index: ReturnType<typeof indexOf> | undefined;
  const found = new Map<string, Use[]>();

  function usesOf(lower: string): Use[] {
    const { first, next, sentence, place } = (index ??= indexOf(sentences));
    const uses: Use[] = [];
    for (let at = first[hashText(lower) & (first.length - 1)]; at !== NONE && uses.length < USES_KEPT; at = next[at]) {
      const [before, token, after] = sentences[sentence[at]].slice(place[at] - 1, place[at] + 2);
      if (token.lower !== lower || token.inCode || startsClause(before.text)) continue;
      const inName = token.text !== lower && [before, after].some((beside) => beside?.tag.startsWith('NNP'));
      uses.push({ text: token.text, before: before.lower, after: after?.lower, inName });
    }
    return uses;
  }

  return (lower) => {
    if (!found.has(lower)) found.set(lower, usesOf(lower));
    return found.get(lower)!;
  };
}
