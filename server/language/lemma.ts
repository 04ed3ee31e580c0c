import { irregularLemma, isDictionaryForm, type WordClass } from './wink';

const CONTRACTED = new Map(Object.entries({ "n't": 'not', "'re": 'be', "'m": 'be', "'ve": 'have', "'ll": 'will' }));
const CONTRACTED_MODALS = new Map(Object.entries({ ca: 'can', wo: 'will', sha: 'shall', "'d": 'would' }));
/** Where the dictionary's first choice is not what writers mean. */
const USUAL = new Map(
  Object.entries({
    "'s": 'be',
    "'d": 'have',
    ai: 'be',
    data: 'data',
    media: 'media',
    metadata: 'metadata',
    people: 'people',
    series: 'series',
    species: 'species',
    news: 'news',
    routed: 'route',
    routing: 'route',
    bases: 'base',
    axes: 'axis',
    cookies: 'cookie',
    selfies: 'selfie',
    writes: 'write',
  }),
);

const PREFIX = /^(?:un|re|de|pre|mis|over|under|auto)(?=...)/;
const SHORT_SYLLABLE = /^[^aeiou]*[aeiou][^aeiouwxy]$/;
const DROPS_E =
  /(?:[^aeo]at|[^aeiou][ao]s|yp|[iy][sz]|[^aeiou][aiou][bcdkm]|[^aeiou]ur|[bcdfgkptz]l|[cuv]|[dr]g|[nprs]s(?<!ss))$/;

function withoutS(word: string): string[] {
  if (!/[^s]s$/.test(word)) return [word];
  const [short, shorter] = [word.slice(0, -1), word.slice(0, -2)];
  if (/..ies$/.test(word)) return [`${word.slice(0, -3)}y`, short];
  if (/(?:ss|x|zz|sh|[^a]ch|[eo]ach)es$/.test(word)) return [shorter, short];
  return word.endsWith('es') ? [short, shorter] : [short];
}

/** The forms that could have taken -ed, -ing, -er or -est, likeliest first. */
function withoutEnding(word: string, ending: RegExp): string[] {
  const stem = word.replace(ending, '');
  if (stem === word || !/[aeiouy]/.test(stem)) return [word];
  if (stem.endsWith('i') && !word.endsWith('ing')) return [`${stem.slice(0, -1)}y`, `${stem}e`];
  if (/([^aeiouslfz])\1$/.test(stem)) return [stem.slice(0, -1), stem];
  // "Hop" would have doubled its p, so "hoping" is from "hope".
  if (SHORT_SYLLABLE.test(stem) || DROPS_E.test(stem)) return [`${stem}e`, stem];
  return [stem, `${stem}e`];
}

function uninflect(word: string, wordClass: WordClass, candidates: string[]): string {
  const irregular = irregularLemma(word, wordClass);
  if (irregular !== word) return irregular;
  const known =
    candidates.find((candidate) => isDictionaryForm(candidate, wordClass)) ??
    candidates.find((candidate) => isDictionaryForm(candidate.replace(PREFIX, ''), wordClass));
  return known ?? (word.endsWith('eed') ? word : candidates[0]);
}

/** The dictionary form of a lower-case word with this Penn tag. */
export function lemmaOf(lower: string, tag: string): string {
  if (tag === 'MD') return CONTRACTED.get(lower) ?? CONTRACTED_MODALS.get(lower) ?? lower;
  if (lower.includes("'") && CONTRACTED.has(lower)) return CONTRACTED.get(lower)!;
  if (!/^(?:NNS|VB.|JJ.)$/.test(tag)) return lower;
  const prefix = lower.slice(0, lower.lastIndexOf('-') + 1);
  return prefix + lemmaOfInflected(lower.slice(prefix.length), tag);
}

function lemmaOfInflected(word: string, tag: string): string {
  const usual = USUAL.get(word);
  if (usual) return usual;
  switch (tag) {
    case 'NNS':
      return uninflect(word, 'NOUN', withoutS(word));
    case 'VBZ':
      return uninflect(word, 'VERB', withoutS(word));
    case 'VBP':
      return word === 'are' || word === 'am' ? 'be' : word;
    case 'JJR':
    case 'JJS':
      return uninflect(word, 'ADJ', withoutEnding(word, /e(?:r|st)$/));
    default:
      return uninflect(word, 'VERB', withoutEnding(word, /(?:ed|ing)$/));
  }
}
