import type { Analyser, Article, Token } from '../../language/article';
import type { Lattice } from '../lattice';
import type { PaperModel } from './model';
import { readPassage } from './passage';
import { bestPath, buildLattice } from './score';
import { createContext } from './signals';

/** Two headlines are variants of one when more than this share of the shorter one's stems is in the other. */
const MAX_OVERLAP = 0.6;
const SEARCHES_PER_HEADLINE = 3;
const CLITIC = /^(?:'|n't$)/i;

/**
 * Up to `count` different headlines, best first. The first is the paper's answer. Each later one is the best that
 * takes no token of an earlier search, and is passed over if it says much the same with other tokens.
 */
export function paperHeadlines(article: Article, analyser: Analyser, model: PaperModel, count = 1): string[] {
  const { passage, tokens } = readPassage(article, analyser);
  const lattice = buildLattice(createContext(passage, model.statistics), model.weights);
  const headlines: Token[][] = [];
  for (let search = 0; search < count * SEARCHES_PER_HEADLINE && headlines.length < count; search++) {
    const path = bestPath(lattice);
    if (!path) break;
    const taken = path.tokens.slice(0, -1);
    const words = taken.map((index) => tokens[index]!);
    if (headlines.every((earlier) => overlap(earlier, words) <= MAX_OVERLAP)) headlines.push(words);
    for (const index of taken) forbid(lattice, index);
  }
  return headlines.map(spell);
}

function forbid({ size, start, step }: Lattice, token: number): void {
  start[token] = -Infinity;
  step.fill(-Infinity, token * size, (token + 1) * size);
}

function overlap(first: Token[], second: Token[]): number {
  const [a, b] = [first, second].map((words) => new Set(words.map(({ stem }) => stem)));
  return [...a].filter((stem) => b.has(stem)).length / Math.min(a.size, b.size);
}

function spell(words: Token[]): string {
  const text = words
    .map((word, index) => (index === 0 || (!word.spaceBefore && CLITIC.test(word.text)) ? '' : ' ') + word.text)
    .join('');
  // "iPhone" and code keep their case.
  return words[0].text === words[0].lower && !words[0].inCode ? text[0].toUpperCase() + text.slice(1) : text;
}
