import type { State } from './parser-state';
import type { TaggedSentence } from './tagged';

export const MOST_FEATURES = 96;

// Written out rather than with `mix`, since V8 stops inlining in a function this long. Tags are below 64, so several
// fit in one number; words are already hashes, and multiplying one by K tells "a b" from "b a".
const K = 0x2c1b3c6d;

/**
 * After Huang and Sagae (2010) and Zhang and Nivre (2011). In the names, s0 to s2 are the stack from its top, b0 to b2
 * the tokens to come, l and r the outermost dependents; w is a word, t a tag and p the pair. Returns the count.
 */
export function parserFeatures(s0: State, sentence: TaggedSentence, f: Int32Array): number {
  const { ids, tags, pairs, words } = sentence;
  const s1 = s0.below;
  // With one item on the stack there is nothing to decide.
  if (s1.head === 0) return 0;
  const s2 = s1.below;
  const b0 = s0.next;
  const s0w = ids[s0.head],
    s0t = tags[s0.head],
    s0p = pairs[s0.head];
  const s1w = ids[s1.head],
    s1t = tags[s1.head],
    s1p = pairs[s1.head];
  const b0w = ids[b0],
    b0t = tags[b0],
    b0p = pairs[b0];
  const s2t = tags[s2.head],
    b1t = tags[b0 + 1],
    b2t = tags[b0 + 2];
  const s0lt = tags[s0.left],
    s0rt = tags[s0.right],
    s1lt = tags[s1.left],
    s1rt = tags[s1.right];
  const both = s0t | (s1t << 6);
  const gap = s0.head - s1.head;
  const distance = gap < 5 ? gap : gap < 8 ? 5 : gap < 14 ? 6 : 7;
  const s1End = Math.max(0, s0.first - 1);
  const s0Set = words[s0.head].tagSet,
    s1Set = words[s1.head].tagSet;
  let n = 0;

  f[n++] = s0p;
  f[n++] = s1p;
  f[n++] = b0p;
  f[n++] = pairs[b0 + 1];
  f[n++] = both;
  f[n++] = s0t | (b0t << 6);
  f[n++] = Math.imul(s0w, K) ^ s1w;
  f[n++] = s0p ^ s1t;
  f[n++] = s1p ^ s0t;
  f[n++] = Math.imul(s0w, K) ^ b0w;
  f[n++] = s0p ^ b0t;
  f[n++] = b0p ^ s0t;
  f[n++] = Math.imul(s1w, K) ^ b0w;

  f[n++] = s0t | (s1t << 6) | (b0t << 12);
  f[n++] = s0t | (s1t << 6) | (s2t << 12);
  f[n++] = s0t | (b0t << 6) | (b1t << 12);
  f[n++] = s0t | (b0t << 6) | (b1t << 12) | (b2t << 18);
  f[n++] = s0t | (s1t << 6) | (b0t << 12) | (b1t << 18);
  f[n++] = s0t | (s1t << 6) | (s2t << 12) | (b0t << 18);
  f[n++] = s0t | (s1t << 6) | (s2t << 12) | (tags[s2.below.head] << 18);
  f[n++] = s0w ^ (s1t | (b0t << 6));
  f[n++] = s1w ^ (s0t | (b0t << 6));
  f[n++] = b0w ^ both;
  f[n++] = s0w ^ (b0t | (b1t << 6));
  f[n++] = b0w ^ (s0t | (b1t << 6));
  f[n++] = ids[b0 + 1] ^ (s0t | (b0t << 6));
  f[n++] = ids[s2.head] ^ both;
  f[n++] = s0w ^ (s1t | (s2t << 6));
  f[n++] = s1w ^ (s0t | (s2t << 6));

  // Dependents so far.
  f[n++] = s0t | (s1t << 6) | (s0lt << 12);
  f[n++] = s0t | (s1t << 6) | (s0rt << 12);
  f[n++] = s0t | (s1t << 6) | (s1lt << 12);
  f[n++] = s0t | (s1t << 6) | (s1rt << 12);
  f[n++] = s0t | (s1t << 6) | (s0lt << 12) | (s1rt << 18);
  f[n++] = s0t | (s1t << 6) | (s0lt << 12) | (s1lt << 18);
  f[n++] = s0t | (s0lt << 6) | (tags[s0.innerLeft] << 12) | (s1t << 18);
  f[n++] = s0t | (s0rt << 6) | (tags[s0.innerRight] << 12) | (b0t << 18);
  f[n++] = s1t | (s1rt << 6) | (tags[s1.innerRight] << 12) | (s0t << 18);
  f[n++] = s1t | (s1lt << 6) | (tags[s1.innerLeft] << 12);
  f[n++] = s0t | (s0lt << 6) | (b0t << 12);
  f[n++] = s0t | (s1t << 6) | (s2t << 12) | (tags[s2.right] << 18);
  f[n++] = ids[s0.left] ^ both;
  f[n++] = ids[s0.right] ^ both;
  f[n++] = ids[s1.left] ^ both;
  f[n++] = ids[s1.right] ^ both;
  f[n++] = ids[s0.innerLeft] ^ (s0t | (s0lt << 6));
  f[n++] = ids[s0.right] ^ (s0t | (b0t << 6));
  f[n++] = s0w ^ (s1t | (s1rt << 6));
  f[n++] = s0w ^ (s1t | (s0lt << 6));
  f[n++] = s0w ^ (s1t | (s0rt << 6));
  f[n++] = s1w ^ (s0t | (s0lt << 6));
  f[n++] = s1w ^ (s0t | (s1rt << 6));
  f[n++] = Math.imul(s1w, K) ^ ids[s0.left];
  f[n++] = Math.imul(s0w, K) ^ ids[s0.right];
  f[n++] = Math.imul(s0w, K) ^ ids[s0.right] ^ s1t;
  f[n++] = Math.imul(s0w, K) ^ ids[s1.right] ^ s1t;
  f[n++] = s0t | (s1t << 6) | (s1rt << 12) | (tags[s1.rightOfRight] << 18);
  f[n++] = s0t | (s0rt << 6) | (tags[s0.rightOfRight] << 12) | (b0t << 18) | (b1t << 24);
  f[n++] = (s0.leftTags << 12) ^ both;
  f[n++] = (s1.leftTags << 12) ^ both;
  f[n++] = (s1.rightTags << 12) ^ both;
  f[n++] = (s0.rightTags << 12) ^ (s0t | (b0t << 6));
  f[n++] = (s0.leftTags << 12) ^ s0p;
  f[n++] = (s1.rightTags << 12) ^ s1p;
  f[n++] = (s0.rightTags << 12) ^ s0p;
  f[n++] = Math.imul(s0.leftTags | (s1.leftTags << 16), K) ^ both;

  // Distance, the edges of the two subtrees, and what is still to come.
  f[n++] = s0t | (s1t << 6) | (distance << 12);
  f[n++] = s0w ^ (s1t | (distance << 6));
  f[n++] = s1w ^ (s0t | (distance << 6));
  f[n++] = ids[s0.first] ^ both;
  f[n++] = ids[s1.first] ^ both;
  f[n++] = s0t | (s1t << 6) | (tags[s0.first] << 12) | (tags[s1End] << 18);
  f[n++] = s0t | (b0t << 6) | (tags[b0 - 1] << 12) | (b1t << 18);
  f[n++] = ids[b0 - 1] ^ (s0t | (b0t << 6));
  f[n++] = s0t | (s1t << 6) | (b0t << 12) | (sentence.verbsAhead[b0] << 18) | ((s2.head ? 1 : 0) << 24);

  // The tags that the words could have had, in case the tagger is wrong.
  f[n++] = s0Set ^ both;
  f[n++] = s1Set ^ both;
  f[n++] = words[b0].tagSet ^ (s0t | (b0t << 6));
  f[n++] = Math.imul(words[s0.head].shape, K) ^ words[s1.head].shape ^ (s0t | (s1t << 6) | (s1rt << 12));
  return n;
}
