import type { Gist } from '../../gist/gist';
import type { Analyser, Article, Sentence, Token } from '../../language/article';
import { isContentWord, isWord, variantOf } from '../../language/words';
import type { ProseBlock } from '../../markdown/prose';
import type { Steps } from '../../steps';
import { profileOf, type Profile } from './profile';
import { regionsOf, type Regions } from './regions';
import { repaired } from './repairs';
import { segmentsOf } from './segments';
import { shortlist, type Pick } from './shortlist';
import { syntaxOf, type Syntax } from './syntax';
import { topicsOf, type Topic } from './topics';

/** A parsed sentence, or part of one, that headlines are drawn from. */
export interface Source extends Pick {
  /** Place in the shortlist. */
  rank: number;
  syntax: Syntax;
  salience: number[];
  /** Flags the tokens that are somebody else's words. */
  quoted: Uint8Array;
  /** Its claims may not be the article's own. */
  isDoubted: boolean;
  /** The rest of its sentence names who says so. */
  isReported: boolean;
}

export interface WordStats {
  salience: number;
  frequency: number;
  idf: number;
  titleRate: number;
}

/** All that the headline stage knows of an article, as plain data. */
export interface Reading {
  profile: Profile;
  words: ReadonlyMap<string, WordStats>;
  /** The most salient stems, best first. */
  topStems: string[];
  /** The salience of as many top stems as a title has room for. */
  topicSalience: number;
  keywords: { text: string; stems: string[]; score: number }[];
  topics: Topic[];
  regions: Regions;
  sentenceCount: number;
  sources: Source[];
}

const TOP_STEMS = 10;
const TOPIC_STEMS = 5;
const KEYWORDS = 5;

export const salienceOf = ({ words }: { words: Reading['words'] }, stem: string): number =>
  words.get(stem)?.salience ?? 0;

export function subtreeSalience({ syntax, salience }: Source, top: number): number {
  let held = 0;
  for (let at = syntax.first[top]; at <= syntax.last[top]; at++) held += salience[at];
  return held;
}

/** A sentence's first word has a capital that it does not keep elsewhere. */
function inNaturalCase(
  tokens: readonly Token[],
  { tokens: whole }: Sentence,
  spell: (token: Token) => string,
): readonly Token[] {
  const opener = whole.find(isWord);
  return tokens.map((token) => (token === opener ? variantOf(token, { text: spell(token) }) : token));
}

/** Flags the tokens that stand in quotation marks, which may have opened in an earlier sentence. */
function quotedTokens(tokens: readonly Token[], { text }: ProseBlock): Uint8Array {
  let isOpen = text.slice(0, tokens[0].start).split('"').length % 2 === 0;
  return new Uint8Array(tokens.map((token) => Number((isOpen = isOpen !== (token.text === '"')))));
}

export function* sourcesOf(
  article: Article,
  words: Reading['words'],
  analyser: Analyser,
  admits: (sentence: Sentence) => boolean = () => true,
): Steps<Source[]> {
  const salienceOfToken = (token: Token): number => (isContentWord(token) ? salienceOf({ words }, token.stem) : 0);
  const spell = (token: Token): string => analyser.naturalSpelling(token, article);
  return (yield* shortlist(article, salienceOfToken, admits)).flatMap((pick, rank) => {
    const { block } = pick.sentence;
    const segments =
      block.kind === 'heading'
        ? [{ tokens: pick.sentence.tokens, isDoubted: false, isReported: false }]
        : segmentsOf(pick.sentence.tokens, analyser);
    return segments.map(({ tokens, isDoubted, isReported }) => {
      const named = analyser.entities(tokens);
      return {
        ...pick,
        rank,
        syntax: syntaxOf(
          repaired(inNaturalCase(tokens, pick.sentence, spell), analyser.parseAsClause(tokens), named),
          named,
        ),
        salience: tokens.map(salienceOfToken),
        quoted: quotedTokens(tokens, block),
        isDoubted: isDoubted || block.kind === 'quote',
        isReported,
      };
    });
  });
}

export function* readingOf(article: Article, gist: Gist, analyser: Analyser): Steps<Reading> {
  const { words } = gist;
  const topStems = [...words]
    .sort((a, b) => b[1].salience - a[1].salience)
    .slice(0, TOP_STEMS)
    .map(([stem]) => stem);
  return {
    profile: yield* profileOf(article),
    words,
    topStems,
    topicSalience: topStems.slice(0, TOPIC_STEMS).reduce((sum, stem) => sum + salienceOf(gist, stem), 0),
    keywords: gist.keywords(KEYWORDS).map(({ text, score }) => ({
      text,
      score,
      stems: analyser
        .readTitle(text)
        .filter(isContentWord)
        .map(({ stem }) => stem),
    })),
    topics: yield* topicsOf(article, (stem) => salienceOf(gist, stem)),
    regions: yield* regionsOf(article),
    sentenceCount: article.sentences.length,
    sources: yield* sourcesOf(article, words, analyser),
  };
}
