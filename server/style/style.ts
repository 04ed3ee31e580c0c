import type { FixedCasing } from '../headline/style/casing';

export const STYLE_FILE_NAME = '.heads-style';

/** How a site uses one stem. Each figure counts posts. */
export interface WordUse {
  /** Whose body has it, stop words aside. */
  posts: number;
  /** Of those, whose title has it too. */
  titles: number;
  /** What the shipped model expects `titles` to be. */
  expected: number;
  /** Whose title has it although it is a stop word, or not in the body. */
  added: number;
}

export const UNUSED: WordUse = { posts: 0, titles: 0, expected: 0, added: 0 };

/** What is counted on a site, as opposed to fitted. */
export interface Habits {
  posts: number;
  /** The mean number of words in a title. */
  titleWords: number;
  words: ReadonlyMap<string, WordUse>;
}

export interface HouseStyle extends Habits {
  casing?: FixedCasing;
  /** Commonest first. */
  tags: readonly string[];
  /** By feature name, in log-odds of merit. A name that this version does not know has no effect. */
  weights: ReadonlyMap<string, number>;
}
