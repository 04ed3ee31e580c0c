import type { Span } from './markdown/prose';
import type { Evidence } from './style/features';

export const SHAPES = [
  'statement',
  'phrase',
  'gerund',
  'imperative',
  'how-to',
  'announcement',
  'question',
  'list',
  'topic',
] as const;
export type Shape = (typeof SHAPES)[number];

export const CASINGS = ['auto', 'sentence', 'ap', 'chicago'] as const;
export type Casing = (typeof CASINGS)[number];

export const PRESETS = ['blog', 'news'] as const;
export type Preset = (typeof PRESETS)[number];

export const DEFAULT_MAX_LENGTH: Record<Preset, number> = { blog: 60, news: 80 };

export interface HeadlineOptions {
  /** Default 5. Fewer come back when the rest would be broken or repeat another. */
  count?: number;
  /** In graphemes. The default depends on the preset. */
  maxLength?: number;
  preset?: Preset;
  casing?: Casing;
  /** Words or phrases that every headline must hold. */
  required?: readonly string[];
  /** Words or phrases that no headline may hold. */
  banned?: readonly string[];
  shape?: Shape;
}

export interface Headline {
  text: string;
  /** 0 to 100. */
  score: number;
  shape: Shape;
  /** Where its words stand in the source. */
  sources: Span[];
  /** The sentence that it was drawn from. */
  sentence: string;
}

export interface Keyword {
  text: string;
  /** 0 to 100. */
  score: number;
  /** Words of the article that share its lexical chain. */
  related: string[];
}

export interface TitleScore {
  /** 0 to 100, on the scale of the suggestions. */
  score: number;
  /** In graphemes. */
  length: number;
  coveredKeywords: string[];
  missedKeywords: string[];
  /** Content words of the title that the article never uses. */
  unusedWords: string[];
  reads: 'naturally' | 'passably' | 'awkwardly';
  /** The title is about something other than the article. */
  missesSubject: boolean;
}

/** One article, section or selection, read once. Each answer is worked out when first asked for. */
export interface Analysis {
  headlines(options?: HeadlineOptions): Headline[];
  keywords(count?: number): Keyword[];
  /** At most 75 bytes of salient words, in source order. */
  gist(): string;
  scoreTitle(title: string, options?: HeadlineOptions): TitleScore;
  /** At most 160 characters from the best sentence, if one fits. */
  description(): string | undefined;
  /** What a house style learns from, given the title that the article was published under. */
  evidence(title: string): Evidence;
}

/** Why there is nothing to suggest, as a sentence for the writer. */
export interface Refusal {
  reason: string;
}
