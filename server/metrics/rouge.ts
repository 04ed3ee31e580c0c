import { stemmer } from 'stemmer';
import { ngramOverlap, skipOverlap, subsequenceOverlap, weightedSkipOverlap } from './overlap';
import type { Overlap, Words } from './overlap';

export const ROUGE_VARIANTS = ['1', '2', '3', '4', 'L', 'W', 'SU', 'WSU'] as const;
export type RougeVariant = (typeof ROUGE_VARIANTS)[number];

export interface RougeOptions {
  /** Porter stemming of words longer than three letters. On by default. */
  stem?: boolean;
  /** Removes the lower-case words that it accepts. */
  isStopWord?: (word: string) => boolean;
  /** Reads only so many UTF-8 bytes of the candidate and of each reference. */
  byteLimit?: number;
}

export interface RougeScore {
  recall: number;
  precision: number;
  f: number;
}

/** The scoring of DUC 2004: `ROUGE-1.5.5.pl -b 75 -m -n 4 -w 1.2`, of which recall is reported. */
export const DUC_SCORING: RougeOptions = { byteLimit: 75 };

const W_POWER = 1.2;

const OVERLAPS: Record<RougeVariant, (candidate: Words, reference: Words) => Overlap> = {
  1: (candidate, reference) => ngramOverlap(candidate, reference, 1),
  2: (candidate, reference) => ngramOverlap(candidate, reference, 2),
  3: (candidate, reference) => ngramOverlap(candidate, reference, 3),
  4: (candidate, reference) => ngramOverlap(candidate, reference, 4),
  L: (candidate, reference) => subsequenceOverlap(candidate, reference, 1),
  W: (candidate, reference) => subsequenceOverlap(candidate, reference, W_POWER),
  SU: skipOverlap,
  WSU: weightedSkipOverlap,
};

/** The words that ROUGE compares: runs of ASCII letters and digits, in lower case. */
export function rougeWords(text: string, { stem = true, isStopWord, byteLimit }: RougeOptions = {}): string[] {
  if (byteLimit !== undefined) text = text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(byteLimit)).read);
  const words: string[] = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const kept = isStopWord ? words.filter((word) => !isStopWord(word)) : words;
  return stem ? kept.map((word) => (word.length > 3 ? stemmer(word) : word)) : kept;
}

/** Scores texts that `rougeWords` has read. Counts are pooled over the references, as ROUGE-1.5.5 does. */
export function rougeOfWords(variant: RougeVariant, candidate: Words, references: readonly Words[]): RougeScore {
  const overlaps = references.map((reference) => OVERLAPS[variant](candidate, reference));
  const total = (part: keyof Overlap): number => overlaps.reduce((sum, overlap) => sum + overlap[part], 0);
  const shared = total('shared');
  if (shared === 0) return { recall: 0, precision: 0, f: 0 };
  // WSU can pass 1 when a text repeats the other's words closer together.
  const share = (whole: number): number => Math.min(1, shared / whole) ** (variant === 'W' ? 1 / W_POWER : 1);
  const recall = share(total('reference'));
  const precision = share(total('candidate'));
  return { recall, precision, f: (2 * recall * precision) / (recall + precision) };
}

/** ROUGE (Lin 2004) of a one-sentence candidate against one reference or several. */
export function rouge(
  variant: RougeVariant,
  candidate: string,
  references: string | readonly string[],
  options?: RougeOptions,
): RougeScore {
  const read = (text: string): Words => rougeWords(text, options);
  return rougeOfWords(variant, read(candidate), [references].flat().map(read));
}

export function rouge1F(candidate: string, reference: string): number {
  return rouge('1', candidate, reference).f;
}

/** The F scores that the editor shows for a headline against the current title. */
export function rougeSummary(candidate: string, reference: string): Record<'1' | '2' | 'L' | 'SU' | 'WSU', number> {
  const words = rougeWords(candidate);
  const references = [rougeWords(reference)];
  const f = (variant: RougeVariant): number => rougeOfWords(variant, words, references).f;
  return { 1: f('1'), 2: f('2'), L: f('L'), SU: f('SU'), WSU: f('WSU') };
}
