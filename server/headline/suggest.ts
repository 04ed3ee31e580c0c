import { DEFAULT_MAX_LENGTH, type Headline, type HeadlineOptions } from '../analysis';
import type { Analyser, Article, Sentence, Token } from '../language/article';
import { isWord, sentenceText } from '../language/words';
import type { Span } from '../markdown/prose';
import { sourceSpan } from '../markdown/source-map';
import { runToEnd } from '../steps';
import type { HeadlineModel } from './model';
import { scoreOf, type Ranked } from './ranking/rank';
import { selectVaried } from './ranking/select';
import { sourcesOf, type Reading } from './reading/reading';
import { bestCandidates } from './search/best';
import { shapeOf, type Candidate, type Limits } from './search/candidates';
import { holds, type Phrase } from './search/steering';
import { applyCasing, type FixedCasing } from './style/casing';

export const DEFAULT_COUNT = 5;
/** In log-odds. */
const NEWS_STATEMENT_BONUS = 1;

export interface Subject {
  article: Article;
  reading: Reading;
  analyser: Analyser;
  model: HeadlineModel;
}

function limitsOf(options: HeadlineOptions, { analyser, article }: Subject): Limits {
  const phrases = (texts: readonly string[] = []): Phrase[] =>
    texts.map((text) => analyser.readTitle(text, article).map(({ stem }) => stem)).filter((stems) => stems.length > 0);
  return {
    maxLength: options.maxLength ?? DEFAULT_MAX_LENGTH[options.preset ?? 'blog'],
    shape: options.shape,
    required: phrases(options.required),
    banned: phrases(options.banned),
  };
}

/** Every candidate within the options' limits, best first. */
export function rankCandidates(subject: Subject, options: HeadlineOptions): Ranked[] {
  const { article, analyser, model } = subject;
  const limits = limitsOf(options, subject);
  let { reading } = subject;
  if (limits.required.length > 0) {
    const admits = ({ tokens }: Sentence): boolean => limits.required.some((phrase) => holds(tokens, phrase));
    const sources = runToEnd(sourcesOf(article, reading.words, analyser, admits));
    reading = { ...reading, sources };
  }
  const ranked = bestCandidates(reading, model, limits);
  if (options.preset !== 'news') return ranked;
  for (const entry of ranked) if (shapeOf(entry.candidate) !== 'statement') entry.merit -= NEWS_STATEMENT_BONUS;
  return ranked.sort((a, b) => b.merit - a.merit);
}

function sourcesOfWords({ words, draft }: Candidate): Span[] {
  const { block } = draft.frame.source.sentence;
  return words.filter((word) => word.start >= 0 && isWord(word)).map(({ start, end }) => sourceSpan(block, start, end));
}

export function presentHeadlines(
  ranked: readonly Ranked[],
  { profile }: Reading,
  casing: FixedCasing,
  count: number = DEFAULT_COUNT,
): Headline[] {
  const isLowerName = (word: Token): boolean => word.inCode || profile.lowerNames.has(word.lower);
  return selectVaried(ranked, count).map(({ candidate, merit }) => {
    return {
      text: applyCasing(candidate.words, casing, isLowerName),
      score: scoreOf(merit),
      shape: shapeOf(candidate),
      sources: sourcesOfWords(candidate),
      sentence: sentenceText(candidate.draft.frame.source.sentence),
    };
  });
}
