import type { Analyser, Article, Token } from '../../language/article';
import { TAGS } from '../../language/tags';
import { isContentWord, isWord } from '../../language/words';
import { hashText } from '../../model/hash';
import { reduceArticle } from './textrank';

/**
 * The tokens that a headline may take, as columns of numbers that are cheap to store between epochs.
 * Symbols are left out, and every sentence ends in one period (section 7.3).
 */
export interface Passage {
  /** Hash of the lower-case word. */
  words: Int32Array;
  /** Hash of the stem. */
  stems: Int32Array;
  tags: Uint8Array;
  /** How often the whole article uses the stem as a content word; 0 if this token is no content word. */
  frequencies: Uint16Array;
  sentences: Uint16Array;
  /** The token that this one depends on, or -1 for a root. */
  heads: Int16Array;
  /** 1 + an index into `ENTITY_TYPES`, or 0 outside any name. */
  entities: Uint8Array;
  /** 1 where the token carries on the name that the token before it is in. */
  continuesName: Uint8Array;
}

const ENTITY_TYPES = ['PER', 'LOC', 'ORG'] as const;
export const PERIOD = hashText('.');
const PERIOD_TAG = TAGS.indexOf('.');

export interface Reading {
  passage: Passage;
  /** The passage's tokens; null stands for a period. */
  tokens: (Token | null)[];
}

/** The article, cut down by TextRank if it is long. */
export function readPassage(article: Article, analyser: Analyser): Reading {
  const frequencies = new Map<string, number>();
  for (const { tokens } of article.sentences) {
    for (const token of tokens) {
      if (isContentWord(token)) frequencies.set(token.stem, (frequencies.get(token.stem) ?? 0) + 1);
    }
  }
  const sentences = reduceArticle(article.sentences).map(({ tokens }) => tokens);
  return tabulate(sentences, analyser, (stem) => frequencies.get(stem) ?? 0);
}

/** A title as the sentence that equation 2 inserts before the article. */
export function readTitlePassage(title: string, article: Article, analyser: Analyser): Passage {
  return tabulate([analyser.readTitle(title, article)], analyser, () => 1).passage;
}

function tabulate(sentences: (readonly Token[])[], analyser: Analyser, frequencyOf: (stem: string) => number): Reading {
  const worded = sentences.filter((sentence) => sentence.some(isWord));
  const tokens = worded.flatMap((sentence) => [...sentence.filter(isWord), null]);
  const size = tokens.length;
  const passage: Passage = {
    words: new Int32Array(tokens.map((token) => token?.hash ?? PERIOD)),
    stems: new Int32Array(tokens.map((token) => (token ? hashText(token.stem) : PERIOD))),
    tags: new Uint8Array(tokens.map((token) => token?.tagId ?? PERIOD_TAG)),
    frequencies: new Uint16Array(tokens.map((token) => (token && isContentWord(token) ? frequencyOf(token.stem) : 0))),
    sentences: new Uint16Array(size),
    heads: new Int16Array(size),
    entities: new Uint8Array(size),
    continuesName: new Uint8Array(size),
  };

  let next = 0;
  worded.forEach((sentence, sentenceIndex) => {
    const first = next;
    const places = sentence.map((token) => (isWord(token) ? next++ : -1));
    const period = next++;
    passage.sentences.fill(sentenceIndex, first, next);

    const { heads } = analyser.parse(sentence);
    places.forEach((place, index) => {
      if (place < 0) return;
      // A word that hangs on a symbol, as "5" does on "%", moves up to that symbol's head.
      let head = heads[index];
      while (head >= 0 && places[head] < 0) head = heads[head];
      passage.heads[place] = head < 0 ? -1 : places[head];
      if (head < 0) passage.heads[period] = place;
    });

    for (const { start, end, type } of analyser.entities(sentence)) {
      const name = places.slice(start, end).filter((place) => place >= 0);
      for (const place of name) {
        passage.entities[place] = 1 + ENTITY_TYPES.indexOf(type);
        passage.continuesName[place] = Number(place > name[0]);
      }
    }
  });
  return { passage, tokens };
}
