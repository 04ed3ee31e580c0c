import { hashText, mix } from '../../model/hash';
import type { ProseBlock } from '../../markdown/prose';
import { createRandom, shuffle } from '../random';
import { excerpt } from './excerpt';
import { RUBRIC } from './rubric';

const MAX_ARTICLES = 25;
const MAX_CHARACTERS = 90_000;

export interface SheetItem {
  id: string;
  blocks: readonly ProseBlock[];
  headlines: readonly string[];
}

/** What an article's number and letters stand for. Judges must not see it. */
export interface KeyEntry {
  number: number;
  id: string;
  /** In the order of their letters, as first given. */
  headlines: string[];
}

/** A headline without the habits of case and punctuation that would betray its origin. */
export function disguise(headline: string): string {
  return headline
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, ' - ')
    .replace(/\s+/g, ' ')
    .replace(/[ .]+$/, '')
    .trim();
}

/** a to z, then aa, ab and so on. */
export function letterOf(index: number): string {
  return (index >= 26 ? letterOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(97 + (index % 26));
}

/** Lays articles out for blind judging. Headlines that differ only by `disguise` are shown once. */
export function makeSheets(items: readonly SheetItem[], seed: number): { sheets: string[]; key: KeyEntry[] } {
  const sheets: string[][] = [];
  const key: KeyEntry[] = [];
  for (const { id, blocks, headlines: given } of items) {
    const disguised = given.map(disguise);
    const distinct = given.filter((_, i) => disguised[i] !== '' && disguised.indexOf(disguised[i]) === i);
    if (distinct.length === 0) continue;
    const headlines = shuffle(distinct, createRandom(mix(seed, hashText(id))));
    const number = key.length + 1;
    key.push({ number, id, headlines });

    const list = headlines.map((headline, i) => `${letterOf(i)}) ${disguise(headline)}\n`).join('');
    const section = `\n===== ARTICLE ${number} =====\n${excerpt(blocks, headlines)}\n\nHEADLINES ${number}\n${list}`;
    const last = sheets.at(-1);
    const fits = last && last.length < MAX_ARTICLES && [RUBRIC, ...last, section].join('').length < MAX_CHARACTERS;
    if (fits) last.push(section);
    else sheets.push([section]);
  }
  return { sheets: sheets.map((sections) => RUBRIC + sections.join('')), key };
}
