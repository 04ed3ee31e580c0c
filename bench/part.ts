import type { Tables } from '../server/training/evaluation/papers/page';
import type { Articles } from './articles';
import { rounded } from './measure';

export interface Setup {
  articles: Articles;
  /** The folder that the build wrote. */
  dist: string;
  /** The folder that peers/install.sh filled. */
  peers: string;
  /** Multiplies the lengths of the memory and training runs. */
  scale: number;
}

/** A measure, its target, what was measured, and whether that meets the target. */
export type Target = [string, string, string, string];

export type Part = (setup: Setup) => Promise<{ targets: Target[]; tables?: Tables }>;

function target(isMet: (value: number, limit: number) => boolean, bound: string) {
  return (measure: string, limit: number, value: number | undefined, unit = '×'): Target => [
    measure,
    `${bound} ${limit}${unit}`,
    value === undefined ? 'not run' : rounded(value) + unit,
    value === undefined ? '' : isMet(value, limit) ? 'yes' : '**no**',
  ];
}

export const atMost = target((value, limit) => value <= limit, '≤');
export const atLeast = target((value, limit) => value >= limit, '≥');
