/** What a candidate shares with one reference, and the most that each of them could share. */
export interface Overlap {
  shared: number;
  candidate: number;
  reference: number;
}

export type Words = readonly string[];

/** Each unit of a text, with the distance that each of its occurrences spans, shortest first. */
type Units = Map<string, number[]>;

function add(units: Units, unit: string, distance: number): void {
  const distances = units.get(unit);
  if (distances) distances.push(distance);
  else units.set(unit, [distance]);
}

function ngrams(words: Words, n: number): Units {
  const units: Units = new Map();
  for (let i = 0; i + n <= words.length; i++) add(units, n === 1 ? words[i] : words.slice(i, i + n).join(' '), 1);
  return units;
}

function withSkipBigrams(units: Units, words: Words): Units {
  for (let distance = 1; distance < words.length; distance++) {
    for (let i = distance; i < words.length; i++) add(units, `${words[i - distance]} ${words[i]}`, distance);
  }
  return units;
}

function unitOverlap(candidate: Units, reference: Units, weigh: (distance: number) => number = () => 1): Overlap {
  const total = (units: Units): number => {
    let sum = 0;
    for (const distances of units.values()) for (const distance of distances) sum += weigh(distance);
    return sum;
  };
  let shared = 0;
  for (const [unit, wanted] of reference) {
    const found = candidate.get(unit) ?? [];
    for (let i = 0; i < Math.min(wanted.length, found.length); i++) shared += weigh((wanted[i] + found[i]) / 2);
  }
  return { shared, candidate: total(candidate), reference: total(reference) };
}

export function ngramOverlap(candidate: Words, reference: Words, n: number): Overlap {
  return unitOverlap(ngrams(candidate, n), ngrams(reference, n));
}

/** ROUGE-SU at any distance. ROUGE-1.5.5 leaves the last word out of the unigrams, and so does this. */
export function skipOverlap(candidate: Words, reference: Words): Overlap {
  const units = (words: Words): Units => withSkipBigrams(ngrams(words.slice(0, -1), 1), words);
  return unitOverlap(units(candidate), units(reference));
}

/** ROUGE-WSU (Colmenares et al. 2015, section 7.1). Neighbours are at distance 1, and a unigram weighs as they do. */
export function weightedSkipOverlap(candidate: Words, reference: Words): Overlap {
  const units = (words: Words): Units => withSkipBigrams(ngrams(words, 1), words);
  return unitOverlap(units(candidate), units(reference), (distance) => 1 / distance);
}

/** ROUGE-W (Lin 2004, section 4): a run of k words weighs k ** power. A power of 1 gives ROUGE-L. */
export function subsequenceOverlap(candidate: Words, reference: Words, power: number): Overlap {
  const width = candidate.length + 1;
  const best = new Float64Array((reference.length + 1) * width);
  const runs = new Int32Array(best.length);
  for (let i = 1; i <= reference.length; i++) {
    for (let j = 1, cell = i * width + 1; j < width; j++, cell++) {
      if (reference[i - 1] === candidate[j - 1]) {
        const run = runs[cell - width - 1];
        best[cell] = best[cell - width - 1] + (run + 1) ** power - run ** power;
        runs[cell] = run + 1;
      } else best[cell] = Math.max(best[cell - width], best[cell - 1]);
    }
  }

  // As in ROUGE-1.5.5, runs are measured in the reference alone, whose length is weighted twice.
  let shared = 0;
  let run = 0;
  for (let cell = best.length - 1; cell >= width && cell % width > 0;) {
    if (runs[cell] > 0) {
      run++;
      cell -= width + 1;
    } else if (best[cell - width] >= best[cell - 1]) {
      shared += run ** power;
      run = 0;
      cell -= width;
    } else cell--;
  }
  shared += run ** power;
  return { shared, candidate: candidate.length ** power, reference: reference.length ** (power * power) };
}
