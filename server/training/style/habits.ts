// The parts of a style that are counted.
import { casingOf, type FixedCasing } from '../../headline/style/casing';
import { UNUSED, type Habits, type WordUse } from '../../style/style';
import type { Example } from './example';

/** A word of one post says little about the site, and more about that post than a shared file should. */
const MIN_POSTS = 2;
const MAX_WORDS = 1000;
const MAX_TAGS = 300;
const MAX_TAG_LENGTH = 50;
/** What a word that every post has is worth keeping for, in titles that the shipped model mispredicts. */
const SITE_WIDE_WORTH = 5;
const CASING_MAJORITY = 0.6;
/** AP and Chicago differ only in longer prepositions. */
const LONG_PREPOSITION = / (?:with|from|into|about|over|through|between|without) /i;

export const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

export const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** Adds one post's use of a stem to the site's, or with a `sign` of -1 takes it away. */
export function withUse(use: WordUse, { salience, titleStems }: Example, stem: string, sign: 1 | -1): WordUse {
  const [chance, titled] = [salience.get(stem), titleStems.includes(stem) ? sign : 0];
  if (chance === undefined) return { ...use, added: use.added + titled };
  return { ...use, posts: use.posts + sign, titles: use.titles + titled, expected: use.expected + sign * chance };
}

export const isRecurring = ({ posts, added }: WordUse): boolean => posts + added >= MIN_POSTS;

export function countHabits(examples: readonly Example[]): Habits {
  const uses = new Map<string, WordUse>();
  for (const example of examples) {
    for (const stem of new Set([...example.salience.keys(), ...example.titleStems]))
      uses.set(stem, withUse(uses.get(stem) ?? UNUSED, example, stem, 1));
  }
  const worth = ({ posts, titles, expected, added }: WordUse): number =>
    Math.abs(titles - expected) + added + (SITE_WIDE_WORTH * posts) / examples.length;
  const words = [...uses]
    .filter(([, use]) => isRecurring(use))
    .sort(([, a], [, b]) => worth(b) - worth(a))
    .slice(0, MAX_WORDS)
    .map(([stem, use]) => [stem, { ...use, expected: rounded(use.expected, 2) }] as const);
  const titleWords = rounded(mean(examples.map(({ titleStems }) => titleStems.length)), 1);
  return { posts: examples.length, titleWords, words: new Map(words) };
}

/** Each value with its count, commonest first. */
function tally(values: readonly string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a);
}

export function usualTags(examples: readonly Example[]): string[] {
  return tally(examples.flatMap(({ tags }) => tags.filter((tag) => tag !== '' && tag.length <= MAX_TAG_LENGTH)))
    .slice(0, MAX_TAGS)
    .map(([tag]) => tag);
}

/** Nothing if the site is divided: each article's headings are then the better guide. */
export function usualCasing(examples: readonly Example[]): FixedCasing | undefined {
  const votes = examples
    .map(({ title, commonWords }) => ({ title, casing: casingOf([title], (word) => commonWords.includes(word)) }))
    .filter(({ casing }) => casing !== undefined);
  const capitalised = votes.filter(({ casing }) => casing !== 'sentence');
  if (votes.length - capitalised.length > CASING_MAJORITY * votes.length) return 'sentence';
  if (capitalised.length <= CASING_MAJORITY * votes.length) return undefined;
  const telling = capitalised.filter(({ title }) => LONG_PREPOSITION.test(title));
  return 2 * telling.filter(({ casing }) => casing === 'chicago').length > telling.length ? 'chicago' : 'ap';
}
