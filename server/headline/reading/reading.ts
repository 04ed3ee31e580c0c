import type { Gist } from '../../gist/gist';
import type { Analyser, Article, Sentence, Token } from '../../language/article';
import { isContentWord } from '../../language/words';
import { enclosed } from '../frames/grammar';
import { topicNames, type TopicName } from './names';
import { profileOf, type Profile } from './profile';
import { shortlist, type Pick } from './shortlist';
import { isName, syntaxOf, type Syntax } from './syntax';

/** A parsed sentence that headlines are drawn from. */
export interface Source extends Pick {
  /** Place in the shortlist. */
  rank: number;
  syntax: Syntax;
  salience: number[];
  /** Flags the tokens that are somebody else's words. */
  quoted: Uint8Array;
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
  names: TopicName[];
  sentenceCount: number;
  sources: Source[];
}

const TOP_STEMS = 10;
const TOPIC_STEMS = 5;
const KEYWORDS = 5;

export const salienceOf = ({ words }: { words: Reading['words'] }, stem: string): number =>
  words.get(stem)?.salience ?? 0;

/** A sentence's first word has a capital that it does not keep elsewhere. */
function inNaturalCase(tokens: readonly Token[]): readonly Token[] {
  const at = tokens.findIndex(({ text }) => /^[\p{L}\d]/u.test(text));
  const opener = tokens[at];
  const isCapitalised = opener && /^\p{Lu}[\p{Ll}-]*$/u.test(opener.text) && opener.text !== 'I';
  return isCapitalised && !isName(opener) && !opener.inCode
    ? tokens.with(at, { ...opener, text: opener.lower })
    : tokens;
}

export function sourcesOf(
  article: Article,
  words: Reading['words'],
  analyser: Analyser,
  admits: (sentence: Sentence) => boolean = () => true,
): Source[] {
  return shortlist(article, (stem) => salienceOf({ words }, stem), admits).map((pick, rank) => {
    const { tokens, block } = pick.sentence;
    const syntax = syntaxOf(inNaturalCase(tokens), analyser.parse(tokens), analyser.entities(tokens));
    const opensInQuote = block.text.slice(0, tokens[0].start).split('"').length % 2 === 0;
    const quoted = enclosed(tokens, /^"$/, /^"$/).map((flag) =>
      block.kind === 'quote' ? 1 : flag ^ Number(opensInQuote),
    );
    return {
      ...pick,
      rank,
      syntax,
      quoted,
      salience: tokens.map((token) => (isContentWord(token) ? salienceOf({ words }, token.stem) : 0)),
    };
  });
}

export function readingOf(article: Article, gist: Gist, analyser: Analyser): Reading {
  const { words } = gist;
  const topStems = [...words]
    .sort((a, b) => b[1].salience - a[1].salience)
    .slice(0, TOP_STEMS)
    .map(([stem]) => stem);
  return {
    profile: profileOf(article),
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
    names: topicNames(article, (stem) => salienceOf(gist, stem)),
    sentenceCount: article.sentences.length,
    sources: sourcesOf(article, words, analyser),
  };
}
