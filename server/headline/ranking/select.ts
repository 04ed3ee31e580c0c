import { isContentWord } from '../../language/words';
import { shapeOf, type Candidate } from '../search/candidates';
import type { Ranked } from './rank';

/** How much merit a headline loses for repeating all of an earlier one. */
const REPETITION_COST = 2.5;
const SAME_SHAPE_COST = 0.2;
const MAX_LIKENESS = 0.8;
/** After the first, a headline this weak, or this likely to be broken or untrue, is not shown. */
const MIN_MERIT = -2.7;
const MIN_GRAMMAR = 0.62;
const MAX_UNFAITHFUL = -2.7;
const CONSIDERED_PER_PLACE = 16;

const stemsOf = ({ words }: Candidate): string[] =>
  words.filter((word) => word.start >= 0 && isContentWord(word)).map(({ stem }) => stem);

function likeness(a: readonly string[], b: readonly string[]): number {
  const shared = a.filter((stem) => b.includes(stem)).length;
  return shared / Math.max(1, a.length + b.length - shared);
}

/** Up to `count` headlines that differ in words or shape (Carbonell and Goldstein 1998), best first. */
export function selectVaried(ranked: readonly Ranked[], count: number): Ranked[] {
  let pool = ranked
    .filter(
      ({ verdict, merit }, at) =>
        at === 0 || (merit >= MIN_MERIT && verdict.grammar >= MIN_GRAMMAR && verdict.unfaithful <= MAX_UNFAITHFUL),
    )
    .slice(0, CONSIDERED_PER_PLACE * Math.max(5, count))
    .map((entry) => ({ entry, stems: stemsOf(entry.candidate), cost: 0 }));
  const chosen: Ranked[] = [];
  while (chosen.length < count && pool.length > 0) {
    const best = pool.reduce((a, b) => (b.entry.merit - b.cost > a.entry.merit - a.cost ? b : a));
    chosen.push(best.entry);
    pool = pool.filter((other) => {
      const like = likeness(best.stems, other.stems);
      const isSameShape = shapeOf(other.entry.candidate) === shapeOf(best.entry.candidate);
      other.cost = Math.max(other.cost, REPETITION_COST * like ** 2 + (isSameShape ? SAME_SHAPE_COST : 0));
      return other !== best && like <= MAX_LIKENESS;
    });
  }
  return chosen.sort((a, b) => b.merit - a.merit);
}
