import type { Article, Token } from '../language/article';
import { tagsLike } from '../language/tags';
import { isStopWord, isWord } from '../language/words';
import { inSteps, type Steps } from '../steps';

export const NO_TERM = -1;

/** An article's distinct stems, numbered in order of first use, and where they stand. */
export interface Terms {
  stems: string[];
  /** For each token of the article in turn: its term, or `NO_TERM`. */
  termAt: Int32Array;
  /** Each sentence's first token, and then the number of tokens. */
  sentenceStarts: Int32Array;
}

/** Any word but a stop word. As names, "US" and "May" count. */
export const isTerm = (token: Token): boolean => (token.tag === 'NNP' || !isStopWord(token.lower)) && isWord(token);

export const IS_NOUN = tagsLike(/^NN/);
const IS_NAME = tagsLike(/^NNP/);
export const isNoun = (token: Token): boolean => IS_NOUN[token.tagId];
export const isName = (token: Token): boolean => IS_NAME[token.tagId];

export function* collectTerms({ sentences }: Article): Steps<Terms> {
  const sentenceStarts = new Int32Array(sentences.length + 1);
  sentences.forEach(({ tokens }, i) => (sentenceStarts[i + 1] = sentenceStarts[i] + tokens.length));
  const termAt = new Int32Array(sentenceStarts[sentences.length]).fill(NO_TERM);
  const numbers = new Map<string, number>();
  yield* inSteps(sentences, ({ tokens }, sentence) => {
    for (let place = 0; place < tokens.length; place++) {
      if (!isTerm(tokens[place])) continue;
      const { stem } = tokens[place];
      let term = numbers.get(stem);
      if (term === undefined) numbers.set(stem, (term = numbers.size));
      termAt[sentenceStarts[sentence] + place] = term;
    }
  });
  return { stems: [...numbers.keys()], termAt, sentenceStarts };
}

/** The terms in a range of the article's tokens. */
export function termsBetween({ termAt }: Terms, start: number, end: number): number[] {
  const terms: number[] = [];
  for (let at = start; at < end; at++) if (termAt[at] !== NO_TERM) terms.push(termAt[at]);
  return terms;
}
