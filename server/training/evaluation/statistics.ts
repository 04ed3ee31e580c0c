type Values = readonly number[];

const sum = (values: Values): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: Values): number => sum(values) / values.length;

export function median(values: Values): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function deviations(values: Values): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}

const sumOfSquares = (values: Values): number => sum(deviations(values).map((deviation) => deviation ** 2));

/** Student's two-sided tail, by the finite series of Abramowitz and Stegun 26.7.3 and 26.7.4. */
function studentTail(t: number, freedom: number): number {
  const angle = Math.atan(Math.abs(t) / Math.sqrt(freedom));
  const isOdd = freedom % 2 === 1;
  let series = 0;
  for (let power = isOdd ? 1 : 0, term = Math.cos(angle) ** power; power <= freedom - 2; power += 2) {
    series += term;
    term *= (Math.cos(angle) ** 2 * (power + 1)) / (power + 2);
  }
  const inside = isOdd ? ((angle + Math.sin(angle) * series) * 2) / Math.PI : Math.sin(angle) * series;
  return Math.max(0, 1 - inside);
}

export interface TTest {
  /** The mean of first minus second. */
  difference: number;
  t: number;
  /** Two-sided. NaN for fewer than two pairs. */
  p: number;
}

export function pairedTTest(first: Values, second: Values): TTest {
  const differences = first.map((value, i) => value - second[i]);
  const count = differences.length;
  const difference = mean(differences);
  if (count < 2) return { difference, t: NaN, p: NaN };
  const t = difference === 0 ? 0 : difference / Math.sqrt(sumOfSquares(differences) / (count - 1) / count);
  return { difference, t, p: studentTail(t, count - 1) };
}

/** Tied values share the mean of their ranks. */
function ranks(values: Values): number[] {
  const firstRank = new Map<number, number>();
  const lastRank = new Map<number, number>();
  for (const [rank, value] of values.toSorted((a, b) => a - b).entries()) {
    if (!firstRank.has(value)) firstRank.set(value, rank);
    lastRank.set(value, rank);
  }
  return values.map((value) => (firstRank.get(value)! + lastRank.get(value)!) / 2);
}

/** NaN if either list is constant. */
export function spearman(first: Values, second: Values): number {
  const [x, y] = [first, second].map((values) => deviations(ranks(values)));
  return sum(x.map((value, i) => value * y[i])) / Math.sqrt(sumOfSquares(x) * sumOfSquares(y));
}

/** ICC(2,1) of Shrout and Fleiss (1979): absolute agreement of single judges. A row is an item; a column, a judge. */
export function intraclassCorrelation(ratings: readonly Values[]): number {
  const items = ratings.length;
  const judges = ratings[0]?.length ?? 0;
  if (items < 2 || judges < 2) return NaN;
  const ofItems = judges * sumOfSquares(ratings.map(mean));
  const ofJudges = items * sumOfSquares(ratings[0].map((_, judge) => mean(ratings.map((row) => row[judge]))));
  const error = (sumOfSquares(ratings.flat()) - ofItems - ofJudges) / ((items - 1) * (judges - 1));
  const betweenItems = ofItems / (items - 1);
  const betweenJudges = ofJudges / (judges - 1);
  return (betweenItems - error) / (betweenItems + (judges - 1) * error + (judges * (betweenJudges - error)) / items);
}
