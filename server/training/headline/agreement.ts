// How far a candidate agrees with the headlines that were written for its article.
import type { Token } from '../../language/article';
import { isContentWord, isWord } from '../../language/words';
import { titleOverlap } from './title-overlap';

type Words = readonly Token[];

const contentOf = (words: Words): Set<string> => new Set(words.filter(isContentWord).map(({ stem }) => stem));

function runsOf(words: Words, length: number): string[] {
  const stems = ['', ...words.filter(isWord).map(({ stem }) => stem), ''];
  return stems.slice(length - 1).map((_, at) => stems.slice(at, at + length).join(' '));
}

const shareIn = (items: Iterable<string>, known: { has(item: string): boolean }): number =>
  [...items].reduce((sum, item, _, all) => sum + Number(known.has(item)) / all.length, 0);

export interface Agreement {
  /** Half with the closest title and half with all, from 0 to 1. */
  overlap: number;
  measures: number[];
}

export function agreementWith(titles: readonly Words[]): (words: Words) => Agreement {
  const contents = titles.map(contentOf);
  const uses = new Map<string, number>();
  for (const stem of contents.flatMap((stems) => [...stems])) uses.set(stem, (uses.get(stem) ?? 0) + 1);
  const runs = [2, 3].map((length) => new Set(titles.flatMap((title) => runsOf(title, length))));
  return (words) => {
    const overlaps = titles.map((title) => titleOverlap(words, title));
    const [most, mean] = [Math.max(...overlaps), overlaps.reduce((a, b) => a + b) / titles.length];
    const content = contentOf(words);
    // A word that every title has counts for much more than one that a single title has.
    let [held, all, missed] = [0, 1e-6, 0];
    for (const [stem, count] of uses) {
      all += count ** 2;
      if (content.has(stem)) held += count ** 2;
      else missed += Number(2 * count > titles.length);
    }
    const pairs = runsOf(words, 2);
    const recalls = contents.map((stems) => shareIn(stems, content));
    return {
      overlap: (most + mean) / 2,
      measures: [
        most,
        mean,
        held / all,
        held,
        missed,
        Math.max(...recalls),
        recalls[1] ?? 0,
        shareIn(content, uses),
        [...content].filter((stem) => !uses.has(stem)).length,
        shareIn(pairs, runs[0]),
        shareIn(runsOf(words, 3), runs[1]),
        Number(runs[0].has(pairs[0])),
        Number(runs[0].has(pairs.at(-1)!)),
      ],
    };
  };
}
