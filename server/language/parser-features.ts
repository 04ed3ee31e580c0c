import { mix } from '../model/hash';
import type { State } from './parser-state';
import type { TaggedSentence } from './tagged';

export const MOST_FEATURES = 96;

/** Tags are below 64, so several fit in one number. */
const pack = (a: number, b: number, c = 0, d = 0, e = 0): number => a | (b << 6) | (c << 12) | (d << 18) | (e << 24);

/**
 * After Huang and Sagae (2010) and Zhang and Nivre (2011). In the names, s0 to s2 are the stack from its top, b0 to b2
 * the tokens to come, l and r the outermost dependents; w is a word, t a tag and p the pair. Returns the count.
 */
export function parserFeatures(s0: State, sentence: TaggedSentence, f: Int32Array): number {
  const { ids, tags, pairs, words } = sentence;
  const s1 = s0.below;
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
  const both = pack(s0t, s1t);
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
  f[n++] = pack(s0t, b0t);
  f[n++] = mix(s0w, s1w);
  f[n++] = mix(s0p, s1t);
  f[n++] = mix(s1p, s0t);
  f[n++] = mix(s0w, b0w);
  f[n++] = mix(s0p, b0t);
  f[n++] = mix(b0p, s0t);
  f[n++] = mix(s1w, b0w);

  f[n++] = pack(s0t, s1t, b0t);
  f[n++] = pack(s0t, s1t, s2t);
  f[n++] = pack(s0t, b0t, b1t);
  f[n++] = pack(s0t, b0t, b1t, b2t);
  f[n++] = pack(s0t, s1t, b0t, b1t);
  f[n++] = pack(s0t, s1t, s2t, b0t);
  f[n++] = pack(s0t, s1t, s2t, tags[s2.below.head]);
  f[n++] = mix(s0w, pack(s1t, b0t));
  f[n++] = mix(s1w, pack(s0t, b0t));
  f[n++] = mix(b0w, both);
  f[n++] = mix(s0w, pack(b0t, b1t));
  f[n++] = mix(b0w, pack(s0t, b1t));
  f[n++] = mix(ids[b0 + 1], pack(s0t, b0t));
  f[n++] = mix(ids[s2.head], both);
  f[n++] = mix(s0w, pack(s1t, s2t));
  f[n++] = mix(s1w, pack(s0t, s2t));

  // Dependents so far.
  f[n++] = pack(s0t, s1t, s0lt);
  f[n++] = pack(s0t, s1t, s0rt);
  f[n++] = pack(s0t, s1t, s1lt);
  f[n++] = pack(s0t, s1t, s1rt);
  f[n++] = pack(s0t, s1t, s0lt, s1rt);
  f[n++] = pack(s0t, s1t, s0lt, s1lt);
  f[n++] = pack(s0t, s0lt, tags[s0.innerLeft], s1t);
  f[n++] = pack(s0t, s0rt, tags[s0.innerRight], b0t);
  f[n++] = pack(s1t, s1rt, tags[s1.innerRight], s0t);
  f[n++] = pack(s1t, s1lt, tags[s1.innerLeft]);
  f[n++] = pack(s0t, s0lt, b0t);
  f[n++] = pack(s0t, s1t, s2t, tags[s2.right]);
  f[n++] = mix(ids[s0.left], both);
  f[n++] = mix(ids[s0.right], both);
  f[n++] = mix(ids[s1.left], both);
  f[n++] = mix(ids[s1.right], both);
  f[n++] = mix(ids[s0.innerLeft], pack(s0t, s0lt));
  f[n++] = mix(ids[s0.right], pack(s0t, b0t));
  f[n++] = mix(s0w, pack(s1t, s1rt));
  f[n++] = mix(s0w, pack(s1t, s0lt));
  f[n++] = mix(s0w, pack(s1t, s0rt));
  f[n++] = mix(s1w, pack(s0t, s0lt));
  f[n++] = mix(s1w, pack(s0t, s1rt));
  f[n++] = mix(s1w, ids[s0.left]);
  f[n++] = mix(s0w, ids[s0.right]);
  f[n++] = mix(mix(s0w, ids[s0.right]), s1t);
  f[n++] = mix(mix(s0w, ids[s1.right]), s1t);
  f[n++] = pack(s0t, s1t, s1rt, tags[s1.rightOfRight]);
  f[n++] = pack(s0t, s0rt, tags[s0.rightOfRight], b0t, b1t);
  f[n++] = mix(s0.leftTags, both);
  f[n++] = mix(s1.leftTags, both);
  f[n++] = mix(s1.rightTags, both);
  f[n++] = mix(s0.rightTags, pack(s0t, b0t));
  f[n++] = mix(s0.leftTags, s0p);
  f[n++] = mix(s1.rightTags, s1p);
  f[n++] = mix(s0.rightTags, s0p);
  f[n++] = mix(s0.leftTags | (s1.leftTags << 16), both);

  // Distance, the edges of the two subtrees, and what is still to come.
  f[n++] = pack(s0t, s1t, distance);
  f[n++] = mix(s0w, pack(s1t, distance));
  f[n++] = mix(s1w, pack(s0t, distance));
  f[n++] = mix(ids[s0.first], both);
  f[n++] = mix(ids[s1.first], both);
  f[n++] = pack(s0t, s1t, tags[s0.first], tags[s1End]);
  f[n++] = pack(s0t, b0t, tags[b0 - 1], b1t);
  f[n++] = mix(ids[b0 - 1], pack(s0t, b0t));
  f[n++] = pack(s0t, s1t, b0t, sentence.verbsAhead[b0], s2.head ? 1 : 0);

  // The tags that the words could have had, in case the tagger is wrong.
  f[n++] = mix(s0Set, both);
  f[n++] = mix(s1Set, both);
  f[n++] = mix(words[b0].tagSet, pack(s0t, b0t));
  f[n++] = mix(mix(words[s0.head].shape, words[s1.head].shape), pack(s0t, s1t, s1rt));
  return n;
}
