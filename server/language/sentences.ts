import { HOLE, type InlineMark, type Span } from '../markdown/prose';
import { countWhile } from '../markdown/text';
import type { Steps } from '../steps';
import type { Token } from './article';
import { lemmaOf } from './lemma';
import { type Lexicon, LONGEST_WORD, type Word } from './lexicon';
import type { Classifier } from './linear';
import { tag } from './tagger';
import { TAGS } from './tags';
import { tokenise } from './tokenise';
import { readWithWink, type StandIn, standInFor } from './wink';

/** A sentence with no end is cut here, which keeps every later stage linear in the article's length. */
const LONGEST_SENTENCE = 200;
/** Tokens that wink reads at a time. */
const WINDOW = 10 * LONGEST_SENTENCE;

const MARK_FLAGS = { link: 'inLink', code: 'inCode', emphasis: 'emphasised' } as const;

/** Flags the tokens that start or end inside a mark. */
function applyMarks(tokens: readonly Token[], marks: readonly InlineMark[]): void {
  const markedTo = { link: 0, code: 0, emphasis: 0 };
  for (const { kind, start, end } of marks.toSorted((a, b) => a.start - b.start)) {
    const from = Math.max(start, markedTo[kind]);
    if (from >= end) continue;
    markedTo[kind] = end;
    for (let i = countWhile(tokens, (token) => token.end <= from); i < tokens.length && tokens[i].start < end; i++) {
      if (tokens[i].start >= from || tokens[i].end <= end) tokens[i][MARK_FLAGS[kind]] = true;
    }
  }
}

/** wink needs to know which way a quotation mark faces, to give it to the right sentence. */
export function standIn(word: Word, text: string, start: number): StandIn {
  if (word.text !== '"' && word.text !== "'") return word.standIn;
  const mark = start === 0 || ' (['.includes(text[start - 1]) ? '“' : '”';
  return standInFor(mark, mark);
}

/** wink ends a sentence at every ? and !, even in `"Why?" she asked` and `Yahoo!, which`. */
function endsBefore(tokens: readonly Token[], index: number): boolean {
  const next = tokens[index];
  if (!next.spaceBefore) return false;
  return tokens[index - 1].text === '.' || next.inCode || next.text === HOLE || !/^\p{Ll}+$/u.test(next.text);
}

function sentenceEnds(tokens: readonly Token[], proposed: readonly number[]): number[] {
  const ends: number[] = [];
  let start = 0;
  for (const end of [...proposed.filter((end) => end < tokens.length && endsBefore(tokens, end)), tokens.length]) {
    while (end - start > LONGEST_SENTENCE) ends.push((start += LONGEST_SENTENCE));
    if (end > start) ends.push((start = end));
  }
  return ends;
}

function lemma(word: Word, tagId: number): string {
  if (word.text.length > LONGEST_WORD) return word.lower;
  if (word.lemmaTag !== tagId) word.lemma = lemmaOf(word.lower, TAGS[(word.lemmaTag = tagId)]);
  return word.lemma;
}

export interface Passage {
  text: string;
  marks: readonly InlineMark[];
  isOneSentence: boolean;
}

function untaggedToken(text: string, { start, end }: Span, word: Word): Token {
  return {
    start,
    end,
    text: word.text,
    lower: word.lower,
    lemma: word.lower,
    stem: word.stem,
    hash: word.hash,
    tag: '',
    tagId: 0,
    spaceBefore: start > 0 && text[start - 1] === ' ',
    inLink: false,
    inCode: false,
    emphasised: false,
  };
}

function applyTags(tokens: readonly Token[], words: readonly Word[], tagIds: readonly number[]): void {
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    token.tagId = tagIds[i];
    token.tag = TAGS[token.tagId];
    if (words[i].text === token.text) token.lemma = lemma(words[i], token.tagId);
  }
}

/** A passage's tokens, and each as the models see it. */
function readTokens({ text, marks }: Passage, lexicon: Lexicon): { tokens: Token[]; words: Word[] } {
  const spans = tokenise(text, marks);
  const spelt = spans.map(({ start, end }) => lexicon.word(text.slice(start, end)));
  const tokens = spans.map((span, i) => untaggedToken(text, span, spelt[i]));
  if (marks.length > 0) applyMarks(tokens, marks);
  return { tokens, words: spelt.map((word, i) => lexicon.seenAs(word, tokens[i].inCode)) };
}

/** Splits a block's text into tagged sentences, pausing inside a long one. */
export function* readSentences(passage: Passage, lexicon: Lexicon, tagger: Classifier): Steps<Token[][]> {
  const all = readTokens(passage, lexicon);
  const sentences: Token[][] = [];
  for (let from = 0; from < all.tokens.length;) {
    if (from > 0) yield;
    const tokens = all.tokens.slice(from, from + WINDOW);
    const words = all.words.slice(from, from + WINDOW);
    const reading = readWithWink(words.map((word, i) => standIn(word, passage.text, tokens[i].start)));
    const ends = sentenceEnds(tokens, passage.isOneSentence ? [] : reading.sentenceEnds);
    // The last sentence of a full window may go on in the next.
    if (tokens.length === WINDOW) ends.pop();
    let start = 0;
    for (const end of ends) {
      const sentence = tokens.slice(start, end);
      const seen = words.slice(start, end);
      applyTags(sentence, seen, tag(tagger, seen, reading.coarseTags.slice(start, end), lexicon.edge));
      sentences.push(sentence);
      start = end;
    }
    from += start;
  }
  return sentences;
}
