import type { Ranked } from '../headline/ranking/rank';
import type { Subject } from '../headline/suggest';
import { isWord } from '../language/words';
import { traitsOf, type Evidence } from './features';

/** Further down, a candidate hardly ever wins. */
const CONTENDERS = 40;

export function evidenceOf(
  title: string,
  { article, analyser, reading }: Subject,
  ranked: readonly Ranked[],
): Evidence {
  return {
    titleStems: analyser
      .readTitle(title, article)
      .filter(isWord)
      .map(({ stem }) => stem),
    salience: new Map([...reading.words].map(([stem, { salience }]) => [stem, salience])),
    candidates: ranked.slice(0, CONTENDERS).map(traitsOf),
  };
}
