// What a house style can tell about a headline. Nothing here depends on the layout of the shipped model.
import type { Verdict } from '../headline/ranking/network';
import type { Ranked } from '../headline/ranking/rank';
import { shapeOf } from '../headline/search/candidates';
import { isWord } from '../language/words';
import type { Habits, WordUse } from './style';

/** A candidate as plain data. */
export interface Traits {
  text: string;
  merit: number;
  verdict: Pick<Verdict, 'overlap' | 'grammar' | 'informativeness' | 'unfaithful'>;
  stems: string[];
  /** Such as `shape:how-to`. */
  kinds: string[];
}

/** What one post has to teach. */
export interface Evidence {
  titleStems: string[];
  /** By stem, for every word of the body but the stop words. */
  salience: Map<string, number>;
  /** The best candidates, best first. */
  candidates: Traits[];
}

export const PARTS = ['length', 'shapes', 'words', 'balance'] as const;
export type Part = (typeof PARTS)[number];

/** A feature's name starts with the part of the style that it belongs to. */
export const partOf = (feature: string): Part => feature.split('.', 1)[0] as Part;

/** Brings an F score to the range of log-odds. */
const F_SCALE = 10;
/** As if each word had been seen this often where the shipped model expects it, and as often where not. */
const WORD_PRIOR = 1;
const POSTS_PRIOR = 3;

export function traitsOf({ candidate, merit, verdict }: Ranked): Traits {
  const { text, words, form, extension, draft } = candidate;
  return {
    text,
    merit,
    verdict,
    stems: words.filter(isWord).map(({ stem }) => stem),
    kinds: [
      `shape:${shapeOf(candidate)}`,
      `form:${form}`,
      `extension:${extension?.kind ?? 'none'}`,
      `from:${draft.frame.source.sentence.block.kind}`,
    ],
  };
}

/** A word's chance of being in the title, corrected by how often this site's titles have taken it up. */
function chanceOnSite(salience: number, { posts, titles, expected }: WordUse): number {
  const taken = (titles + WORD_PRIOR) / (expected + WORD_PRIOR);
  const left = (posts - titles + WORD_PRIOR) / (posts - expected + WORD_PRIOR);
  return (salience * taken) / (salience * taken + (1 - salience) * left);
}

export function styleFeatures(
  { stems, kinds, verdict }: Traits,
  salienceOf: (stem: string) => number | undefined,
  useOf: (stem: string) => WordUse,
  { posts, titleWords }: Omit<Habits, 'words'>,
): [name: string, value: number][] {
  let [salient, favoured, added, siteWide] = [0, 0, 0, 0];
  for (const stem of new Set(stems)) {
    const [salience, use] = [salienceOf(stem), useOf(stem)];
    if (salience === undefined) {
      added += use.added / (posts + POSTS_PRIOR);
      continue;
    }
    salient += salience;
    favoured += chanceOnSite(salience, use) - salience;
    siteWide += (salience * use.posts) / (posts + POSTS_PRIOR);
  }
  // What one more shared word adds to the F score against a title of the site's usual length.
  const perWord = (2 * F_SCALE) / (stems.length + titleWords);
  const opening = salienceOf(stems[0]) === undefined ? stems[0] : '';
  return [
    ['length.words', stems.length / 3],
    ['length.distance', 2 * Math.abs(Math.log(stems.length / titleWords))],
    ['words.favoured', favoured * perWord],
    ['words.added', added * perWord],
    ['words.siteWide', siteWide * perWord],
    ['balance.salience', salient * perWord],
    ['balance.overlap', verdict.overlap * F_SCALE],
    ...[...kinds, `opening:${opening}`].map((kind): [string, number] => [`shapes.${kind}`, 1]),
  ];
}
