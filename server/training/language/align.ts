import type { Entity } from '../../language/article';
import { tokenise } from '../../language/tokenise';
import { isWord } from '../../language/words';
import type { Span } from '../../markdown/prose';
import type { LabelledSentence, LabelledToken } from './treebank';

/** Tags of the treebanks that the product does without. */
const REPLACED_TAGS: Record<string, string> = { ADD: 'NNP', AFX: 'JJ', GW: 'XX', _SP: 'XX' };

function depth(tokens: readonly LabelledToken[], index: number): number {
  let steps = 0;
  for (let i = index; i >= 0 && steps <= tokens.length; i = tokens[i].head) steps++;
  return steps;
}

/** spaCy counts "the" and "'s" as part of a name; the product, like the other entity banks, does not. */
function trimmed({ start, end, type }: Entity, texts: readonly string[]): Entity {
  return {
    start: end - start > 1 && /^the$/i.test(texts[start]) ? start + 1 : start,
    end: end - start > 1 && /^'s?$/.test(texts[end - 1]) ? end - 1 : end,
    type,
  };
}

/**
 * Carries a sentence's labels over to the product's tokens. A token made of several ("real-time") takes the place of
 * the one nearest the root. Of several cut from one, the last word takes its place and the others depend on that.
 */
export function align(sentence: LabelledSentence, spans: readonly Span[] = tokenise(sentence.text)): LabelledSentence {
  const { text, tokens: theirs } = sentence;
  const texts = spans.map(({ start, end }) => text.slice(start, end));
  const isWordAt = (i: number): boolean => isWord({ text: texts[i] });
  /** For each of their tokens, the one of ours that stands for it. */
  const ours = theirs.map(() => -1);
  let from = 0;
  const parts = spans.map(({ start, end }, i) => {
    while (from < theirs.length - 1 && theirs[from].end <= start) from++;
    const overlapping: number[] = [];
    for (let k = from; k === from || (k < theirs.length && theirs[k].start < end); k++) {
      overlapping.push(k);
      if (ours[k] < 0 || isWordAt(i)) ours[k] = i;
    }
    return overlapping;
  });

  const tokens = spans.map(({ start, end }, i): LabelledToken => {
    const owned = parts[i].filter((k) => ours[k] === i);
    if (owned.length === 0) {
      const [tag, label] = isWordAt(i) ? ['NN', 'compound'] : [texts[i] === '.' ? '.' : 'SYM', 'punct'];
      return { start, end, tag, head: ours[parts[i][0]], label };
    }
    const main = owned.reduce((best, k) => (depth(theirs, k) <= depth(theirs, best) ? k : best));
    let { head, tag } = theirs[main];
    while (head >= 0 && (ours[head] === i || ours[head] < 0)) head = theirs[head].head;
    const { label } = theirs[main];
    if (owned.length > 1 && isWordAt(i)) {
      if (/^(?:amod|acomp|compound|nmod)$/.test(label) && !/^(?:NN|CD)/.test(tag)) tag = 'JJ';
      else if (!/^[A-Z]{2}/.test(tag) || /^(?:HYPH|SYM|NFP|XX)$/.test(tag)) tag = 'NN';
    }
    return { start, end, tag: REPLACED_TAGS[tag] ?? tag, head: head < 0 ? -1 : ours[head], label };
  });

  const entities: Entity[] = [];
  for (const { start, end, type } of sentence.entities) {
    const first = parts.findIndex((overlapping) => overlapping.includes(start));
    const last = parts.findLastIndex((overlapping) => overlapping.includes(end - 1));
    if (first < (entities.at(-1)?.end ?? 0) || last < first) continue;
    entities.push(trimmed({ start: first, end: last + 1, type }, texts));
  }
  return { ...sentence, tokens, entities };
}
