import { mix } from '../model/hash';
import type { Classifier } from './linear';
import type { TaggedSentence } from './tagged';
import { tagsLike } from './tags';

/** spaCy's English dependency labels, other than `root`. Model files hold indices into this list. */
export const LABELS: readonly string[] = `punct acl acomp advcl advmod agent amod appos attr aux auxpass case cc ccomp
  compound conj csubj csubjpass dative dep det dobj expl intj mark meta neg nmod npadvmod nsubj nsubjpass nummod oprd
  parataxis pcomp pobj poss preconj predet prep prt quantmod relcl xcomp`.split(/\s+/);

const PUNCT = 0;
const IS_PUNCTUATION = tagsLike(/^(?:[,.]|``|''|-.RB-)$/);

/** Names the arcs of a finished tree, as indices into `LABELS`; -1 for the root. Heads count from 0. */
export function label(classifier: Classifier, sentence: TaggedSentence, heads: readonly number[]): number[] {
  const { ids, tags, pairs, words, length } = sentence;
  const column = (): number[] => new Array<number>(length + 1).fill(0);
  const [firstChild, lastChild, nextSibling, previousSibling, labelsSoFar] = Array.from({ length: 5 }, column);
  for (let i = 1; i <= length; i++) {
    const head = heads[i - 1] + 1;
    if (head === 0 || IS_PUNCTUATION[tags[i]]) continue;
    if (lastChild[head]) nextSibling[lastChild[head]] = i;
    else firstChild[head] = i;
    previousSibling[i] = lastChild[head];
    lastChild[head] = i;
  }

  const labels: number[] = [];
  const f = classifier.features;
  for (let i = 1; i <= length; i++) {
    const head = heads[i - 1] + 1;
    if (head === 0 || IS_PUNCTUATION[tags[i]]) {
      labels.push(head === 0 ? -1 : PUNCT);
      continue;
    }
    const side = i < head ? 0 : 1;
    const own = tags[i] * 2 + side;
    const arc = own * 64 + tags[head];
    const [first, next, previous] = [firstChild[i], nextSibling[i], previousSibling[i]];
    let n = 0;
    f[n++] = arc;
    f[n++] = mix(pairs[i], side);
    f[n++] = mix(ids[i], arc);
    f[n++] = mix(ids[head], own);
    f[n++] = mix(mix(ids[i], ids[head]), side);
    f[n++] = mix(Math.min(Math.abs(head - i), 6), arc);
    f[n++] = mix(mix(words[i].tagSet, words[i].shape), arc);
    f[n++] = mix(mix(words[head].tagSet, tags[heads[head - 1] + 1]), arc);
    f[n++] = mix(ids[first], own);
    f[n++] = mix(mix(tags[first], tags[nextSibling[first]]), arc);
    f[n++] = mix(mix(ids[head], tags[first]), own);
    f[n++] = mix(tags[lastChild[i]] * 64 + tags[i + 1], arc);
    f[n++] = mix(ids[next], arc);
    f[n++] = mix(ids[nextSibling[next]], arc);
    f[n++] = mix(mix(ids[head], tags[next]), own);
    f[n++] = mix(ids[previous], arc);
    f[n++] = mix(previous ? labels[previous - 1] : -1, arc);
    f[n++] = mix(labelsSoFar[head], own);
    f[n++] = mix(ids[i - 1], own);
    f[n++] = mix(
      tags[Math.max(0, (first && first < i ? first : i) - 1)] * 64 + (head < i ? labels[head - 1] : -2),
      arc,
    );
    const chosen = classifier.choose(n, i - 1);
    labels.push(chosen);
    labelsSoFar[head] |= 1 << (chosen % 31);
  }
  return labels;
}
