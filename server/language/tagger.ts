import { mix } from '../model/hash';
import type { Word } from './lexicon';
import type { Classifier } from './linear';
import { tagsLike } from './tags';

const IS_VERBAL = tagsLike(/^(?:VB|MD|TO)/);

/** Tags from left to right. What lies ahead is known by wink's coarse tags and by each word's usual tags. */
export function tag(classifier: Classifier, words: readonly Word[], coarse: readonly number[], edge: Word): number[] {
  const tags: number[] = [];
  const f = classifier.features;
  const at = (i: number): Word => (i >= 0 && i < words.length ? words[i] : edge);
  // The last verb, modal or "to", which a verb after "and" or an adverb agrees with.
  let verbTag = -1;
  for (let i = 0; i < words.length; i++) {
    const word = words[i];
    if (word.onlyTag >= 0) tags.push(word.onlyTag);
    else {
      const before = at(i - 1);
      const after = at(i + 1);
      const afterNext = at(i + 2);
      const tag1 = i > 0 ? tags[i - 1] : -1;
      const tag2 = i > 1 ? tags[i - 2] : -1;
      const history = tag1 * 64 + tag2;
      const coarse1 = i + 1 < words.length ? coarse[i + 1] : 0;
      const coarse2 = i + 2 < words.length ? coarse[i + 2] : 0;
      let n = 0;
      f[n++] = word.id;
      f[n++] = mix(word.id, word.shape + Math.min(i, 1));
      f[n++] = mix(word.caseClass, tag1);
      f[n++] = mix(word.tagSet, coarse[i]);
      f[n++] = mix(word.dictionaryClass, word.suffix1);
      f[n++] = mix(word.lastPart, word.shape);
      f[n++] = word.prefix1;
      f[n++] = word.prefix3;
      f[n++] = mix(word.suffix1, word.shape);
      f[n++] = word.suffix2;
      f[n++] = word.suffix3;
      f[n++] = word.suffix4;
      f[n++] = history;
      f[n++] = mix(word.id, tag1);
      f[n++] = mix(word.tagSet, history);
      f[n++] = mix(mix(word.tagSet, tag1), coarse1);
      f[n++] = mix(mix(word.tagSet, tag1), verbTag);
      f[n++] = before.id;
      f[n++] = mix(before.id, word.id);
      f[n++] = mix(before.id, word.tagSet);
      f[n++] = mix(at(i - 2).id, tag1);
      f[n++] = after.id;
      f[n++] = mix(after.id, word.id);
      f[n++] = mix(after.id, word.tagSet);
      f[n++] = mix(after.tagSet, word.tagSet);
      f[n++] = mix(word.id, coarse1);
      f[n++] = mix(after.tagSet, afterNext.tagSet);
      f[n++] = afterNext.id;
      f[n++] = mix(mix(coarse[i], coarse1), coarse2 + tag1);
      f[n++] = mix(mix(before.shape, word.caseClass), after.caseClass);
      f[n++] = mix(mix(word.suffix1, after.suffix2), coarse1);
      f[n++] = mix(mix(word.tagSet, verbTag < 0 ? 0 : 1), mix(coarse1, coarse2));
      tags.push(classifier.choose(n, i));
    }
    if (IS_VERBAL[tags[i]]) verbTag = tags[i];
  }
  return tags;
}
