import { mix } from '../model/hash';
import type { Entity } from './article';
import type { Classifier } from './linear';
import type { TaggedSentence } from './tagged';
import { TAGS } from './tags';

// A token's class is 0 outside an entity; else it begins one, or goes on with one, of some type.
const TYPES = ['PER', 'LOC', 'ORG'] as const;
export const ENTITY_CLASS_COUNT = 1 + 2 * TYPES.length;
const begins = (type: number): number => 1 + 2 * type;
const continues = (type: number): number => 2 + 2 * type;
const typeOf = (entityClass: number): number => (entityClass - 1) >> 1;

const OPENINGS = [0, ...TYPES.map((_, type) => begins(type))];
const ALLOWED_AFTER = Array.from({ length: ENTITY_CLASS_COUNT }, (_, previous) =>
  previous === 0 ? OPENINGS : [...OPENINGS, continues(typeOf(previous))],
);
const PROPER_NOUN = TAGS.indexOf('NNP');

export function entityClasses(entities: readonly Entity[], length: number): number[] {
  const classes = new Array<number>(length).fill(0);
  for (const { start, end, type } of entities) {
    classes.fill(continues(TYPES.indexOf(type)), start, end);
    classes[start] = begins(TYPES.indexOf(type));
  }
  return classes;
}

/** Finds people, places and organisations from left to right. */
export function recognise(classifier: Classifier, sentence: TaggedSentence): Entity[] {
  const { words, ids, tags, length } = sentence;
  const entities: Entity[] = [];
  const f = classifier.features;
  let previous = 0;
  let runEnd = 0;
  for (let i = 1; i <= length; i++) {
    const word = words[i];
    if (previous === 0 && !word.hasCapital && tags[i] !== PROPER_NOUN) continue;
    // The last of a run of capitalised words says most about the whole: "... University", "... Act".
    for (runEnd = Math.max(runEnd, i); words[runEnd + 1].hasCapital;) runEnd++;
    const [before, after] = [words[i - 1], words[i + 1]];
    const inside = Math.sign(previous);
    const rest = Math.min(runEnd - i, 3);
    const opener = previous ? entities[entities.length - 1].start + 1 : 0;
    let n = 0;
    f[n++] = mix(word.id, inside);
    f[n++] = mix(mix(word.id, word.shape), previous);
    f[n++] = mix(mix(word.id, rest), inside);
    f[n++] = mix(mix(word.caseClass, tags[i]), previous);
    f[n++] = mix(mix(word.dictionaryClass, word.caseClass), rest * 2 + inside);
    f[n++] = mix(word.prefix1, word.shape);
    f[n++] = mix(word.prefix3, inside);
    f[n++] = mix(word.suffix2, word.shape);
    f[n++] = mix(word.suffix3, inside);
    f[n++] = mix(word.suffix4, inside);
    f[n++] = mix(word.lastPart, word.shape);
    f[n++] = mix(before.id, previous);
    f[n++] = mix(before.id, word.id);
    f[n++] = mix(before.id, word.caseClass + rest);
    f[n++] = mix(mix(ids[Math.max(0, i - 2)], before.id), inside);
    f[n++] = mix(ids[Math.max(0, i - 2)], previous);
    f[n++] = mix(after.id, previous);
    f[n++] = mix(after.id, word.id);
    f[n++] = mix(mix(after.id, ids[i + 2]), inside);
    f[n++] = mix(ids[i + 2], previous);
    f[n++] = mix(mix(before.shape, word.caseClass), after.caseClass + previous);
    f[n++] = mix(mix(word.shape, after.shape), words[i + 2].shape + previous);
    f[n++] = mix(tags[i - 1] * 4096 + tags[i] * 64 + tags[i + 1], previous);
    f[n++] = mix(mix(word.id, tags[i + 1]), previous);
    f[n++] = mix(mix(ids[runEnd], Math.sign(rest)), previous);
    f[n++] = mix(mix(ids[runEnd + 1], Math.sign(rest)), previous);
    f[n++] = mix(mix(words[runEnd].caseClass, word.caseClass), tags[runEnd + 1] * 8 + rest * 2 + inside);
    f[n++] = mix(ids[opener], word.id);
    previous = classifier.choose(n, i - 1, ALLOWED_AFTER[previous]);
    if (previous === 0) continue;
    const type = typeOf(previous);
    if (previous === begins(type)) entities.push({ start: i - 1, end: i, type: TYPES[type] });
    else entities[entities.length - 1].end = i;
  }
  return entities;
}
