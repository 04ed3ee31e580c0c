// A small forest scores every term. A large one then corrects the best few, knowing how their neighbours scored.
import { logistic, predictForest, type Forest } from '../model/trees';
import { Column, fillRelative, WIDTH } from './columns';
import type { TermTable } from './features';
import { NO_TERM } from './terms';

const SHORTLIST_SIZE = 56;
/** In tokens, on each side. */
const SURROUNDINGS = 4;

export interface SalienceForests {
  rough: Forest;
  fine: Forest;
}

function describeNeighbours(table: TermTable, chances: Float32Array, shortlist: readonly number[]): void {
  const { rows, termAt, sentenceStarts } = table;
  const uses = new Int32Array(chances.length).fill(-1);
  for (const term of shortlist) uses[term] = 0;
  const lastSentences = new Int32Array(chances.length).fill(-1);
  for (let sentence = 0; sentence + 1 < sentenceStarts.length; sentence++) {
    const start = sentenceStarts[sentence];
    const end = sentenceStarts[sentence + 1];
    const chanceAt = (at: number): number =>
      at >= start && at < end && termAt[at] !== NO_TERM ? chances[termAt[at]] : 0;
    let sentenceTotal = 0;
    for (let at = start; at < end; at++) {
      if (termAt[at] === NO_TERM || lastSentences[termAt[at]] === sentence) continue;
      lastSentences[termAt[at]] = sentence;
      sentenceTotal += chances[termAt[at]];
    }
    for (let at = start; at < end; at++) {
      const term = termAt[at];
      if (term === NO_TERM || uses[term] < 0) continue;
      const row = term * WIDTH;
      const frequency = rows[row + Column.Frequency];
      const left = chanceAt(at - 1);
      const right = chanceAt(at + 1);
      let surroundings = 0;
      for (let step = 1; step <= SURROUNDINGS; step++) surroundings += chanceAt(at - step) + chanceAt(at + step);
      const sentenceShare = (sentenceTotal - chances[term]) / rows[row + Column.RoughTotal];
      if (uses[term]++ === 0) {
        rows[row + Column.FirstLeftNeighbour] = left;
        rows[row + Column.FirstRightNeighbour] = right;
        rows[row + Column.FirstSurroundings] = surroundings;
        rows[row + Column.FirstSentenceShare] = sentenceShare;
      }
      rows[row + Column.LeftNeighbours] += left / frequency;
      rows[row + Column.RightNeighbours] += right / frequency;
      rows[row + Column.MeanSurroundings] += surroundings / frequency;
      rows[row + Column.BestNeighbour] = Math.max(rows[row + Column.BestNeighbour], left, right);
      rows[row + Column.BestSurroundings] = Math.max(rows[row + Column.BestSurroundings], surroundings);
      rows[row + Column.BestSentence] = Math.max(rows[row + Column.BestSentence], sentenceShare);
    }
  }
}

/** Scores every term roughly, and completes the rows of the shortlist. */
export function shortlistTerms(table: TermTable, rough: Forest): { chances: Float32Array; shortlist: number[] } {
  const { rows } = table;
  const chances = new Float32Array(table.stems.length);
  let total = 0;
  for (let term = 0, row = 0; term < chances.length; term++, row += WIDTH) {
    rows[row + Column.Rough] = predictForest(rough, rows, row);
    rows[row + Column.RoughShare] = chances[term] = logistic(rows[row + Column.Rough]);
    rows[row + Column.EarlierTotal] = total;
    total += chances[term];
  }
  fillRelative(rows, Column.RoughShare, Column.RoughShare);
  const least = chances.toSorted().at(-SHORTLIST_SIZE) ?? 0;
  const shortlist: number[] = [];
  for (let term = 0; term < chances.length; term++) if (chances[term] >= least) shortlist.push(term);
  shortlist.sort((a, b) => chances[b] - chances[a]);
  shortlist.forEach((term, rank) => {
    rows[term * WIDTH + Column.RoughRank] = rank;
    rows[term * WIDTH + Column.RoughTotal] = total;
  });
  describeNeighbours(table, chances, shortlist);
  return { chances, shortlist };
}

/** Each term's chance of being in the title. */
export function predictSalience(table: TermTable, { rough, fine }: SalienceForests): Float32Array {
  const { chances, shortlist } = shortlistTerms(table, rough);
  for (const term of shortlist) {
    const row = term * WIDTH;
    chances[term] = logistic(table.rows[row + Column.Rough] + predictForest(fine, table.rows, row));
  }
  return chances;
}
