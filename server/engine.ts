import type { Analysis, HeadlineOptions, Refusal } from './analysis';
import { loadGistModel, readGist } from './gist/gist';
import { describe } from './headline/description';
import { loadHeadlineModel } from './headline/model';
import type { Ranked } from './headline/ranking/rank';
import { readingOf, type Reading } from './headline/reading/reading';
import { scoreTitle } from './headline/score-title';
import { casingOf, type FixedCasing } from './headline/style/casing';
import { DEFAULT_COUNT, presentHeadlines, rankCandidates, type Subject } from './headline/suggest';
import { createAnalyser } from './language/analyser';
import type { Article } from './language/article';
import { isEnglish } from './language/english';
import { isWord } from './language/words';
import type { Span } from './markdown/prose';
import type { MarkdownDocument } from './markdown/document';
import { blocksIn } from './markdown/locate';
import { hashText } from './model/hash';
import { runToEnd, type Steps } from './steps';
import { pickInStyle } from './style/apply';
import { evidenceOf } from './style/evidence';
import { excuseSiteWide, keywordsInStyle } from './style/keywords';
import type { HouseStyle } from './style/style';

export const MODEL_NAMES = ['language', 'gist', 'headline'] as const;
export type ModelFiles = Record<(typeof MODEL_NAMES)[number], Uint8Array>;

const MIN_WORDS = 30;
/** From here on, what headlines need is read in steps and beforehand, so that asking for them holds nothing up. */
const LONG_ARTICLE_SENTENCES = 1000;
const DEFAULT_KEYWORDS = 10;

export interface Engine {
  /** Reads the document's body, or the part of it within `span`. */
  analyse(document: MarkdownDocument, scope?: { span?: Span; style?: HouseStyle }): Steps<Analysis | Refusal>;
}

export function refusalOf(article: Article): Refusal | undefined {
  let words = 0;
  for (const { tokens } of article.sentences) if (words < MIN_WORDS) words += tokens.filter(isWord).length;
  if (words === 0) return { reason: 'There is no prose to read.' };
  if (!isEnglish(article))
    return { reason: 'The text does not seem to be English, the only language that HEADS reads.' };
  if (words < MIN_WORDS)
    return {
      reason: `Suggestions need ${MIN_WORDS} words of prose, and there ${words === 1 ? 'is 1' : `are ${words}`}.`,
    };
  return undefined;
}

/** The title's casing, else the house style's, else that of the headings, else sentence case. */
function documentCasing({ title, blocks }: MarkdownDocument, { sentences }: Article, style?: HouseStyle): FixedCasing {
  const isCommonWord = (lower: string): boolean => {
    const hash = hashText(lower);
    return sentences.some(
      ({ block, tokens }) =>
        block.kind !== 'heading' && tokens.some((token) => token.hash === hash && token.text === lower),
    );
  };
  const headings = blocks
    .filter(({ kind }) => kind === 'heading')
    .slice(0, 20)
    .map(({ text }) => text);
  return (
    casingOf(title && !title.isTemplate ? [title.text] : [], isCommonWord) ??
    style?.casing ??
    casingOf(headings, isCommonWord) ??
    'sentence'
  );
}

/** Throws a `ModelFileError` if a model is damaged or too new. */
export function createEngine(files: ModelFiles): Engine {
  const analyser = createAnalyser(files.language);
  const gistModel = loadGistModel(files.gist);
  const model = loadHeadlineModel(files.headline);
  return {
    *analyse(document, { span, style } = {}) {
      if (document.refusal) return { reason: document.refusal };
      const article = yield* analyser.read(span ? blocksIn(document, span) : document.blocks);
      const refusal = refusalOf(article);
      if (refusal) return refusal;
      yield;
      const gist = yield* readGist(article, gistModel, analyser);
      yield;

      const read = (): Steps<Reading> => readingOf(article, gist, analyser);
      let reading = article.sentences.length >= LONG_ARTICLE_SENTENCES ? yield* read() : undefined;
      const subjectOnce = (): Subject => ({ article, analyser, model, reading: (reading ??= runToEnd(read())) });
      let latest: { key: string; ranked: Ranked[] } | undefined;
      const rankedFor = (options: HeadlineOptions): Ranked[] => {
        const key = JSON.stringify([
          options.maxLength,
          options.preset,
          options.shape,
          options.required ?? [],
          options.banned ?? [],
        ]);
        if (latest?.key !== key) latest = { key, ranked: rankCandidates(subjectOnce(), options) };
        return latest.ranked;
      };
      const styledFor = (options: HeadlineOptions): Ranked[] | undefined =>
        style && pickInStyle(rankedFor(options), subjectOnce().reading, style, options.count ?? DEFAULT_COUNT);
      return {
        headlines(options = {}) {
          const casing =
            options.casing && options.casing !== 'auto' ? options.casing : documentCasing(document, article, style);
          return presentHeadlines(
            styledFor(options) ?? rankedFor(options),
            subjectOnce().reading,
            casing,
            options.count,
          );
        },
        keywords: (count = DEFAULT_KEYWORDS) =>
          style ? keywordsInStyle(gist, count, style, analyser) : gist.keywords(count),
        gist: () => gist.text(),
        scoreTitle(title, options = {}) {
          const score = scoreTitle(title, subjectOnce(), [...(styledFor(options) ?? []), ...rankedFor(options)]);
          return style ? excuseSiteWide(score, style, analyser) : score;
        },
        description: () => describe(subjectOnce().reading),
        evidence: (title) => evidenceOf(title, subjectOnce(), rankedFor({})),
      };
    },
  };
}
