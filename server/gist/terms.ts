import type { Article, Token } from '../language/article';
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

export const isNoun = (token: Token): boolean => token.tag.startsWith('NN');
export const isName = (token: Token): boolean => token.tag.startsWith('NNP');

export function* collectTerms({ sentences }: Article): Steps<Terms> {
  const sentenceStarts = new Int32Array(sentences.length + 1);
  sentences.forEach(({ tokens }, i) => (sentenceStarts[i + 1] = sentenceStarts[i] + tokens.length));
  const termAt = new Int32Array(sentenceStarts[sentences.length]).fill(NO_TERM);
  const numbers = new Map<string, number>();
  let at = 0;
  yield* inSteps(sentences, ({ tokens }) => {
    for (const token of tokens) {
      if (isTerm(token)) {
        let term = numbers.get(token.stem);
        if (term === undefined) numbers.set(token.stem, (term = numbers.size));
        termAt[at] = term;
      }
      at++;
    }
  });
  return { stems: [...numbers.keys()], termAt, sentenceStarts };
}
