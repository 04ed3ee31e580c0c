import { HOLE, type InlineMark, type Span } from '../markdown/prose';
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

const MARK_BITS = { link: 1, code: 2, emphasis: 4 };

/** For each character, the kinds of mark that it lies in. */
function markBits(length: number, marks: readonly InlineMark[]): Uint8Array {
  const bits = new Uint8Array(length);
  const markedTo = { link: 0, code: 0, emphasis: 0 };
  for (const { kind, start, end } of marks.toSorted((a, b) => a.start - b.start)) {
    for (let i = Math.max(start, markedTo[kind]); i < end; i++) bits[i] |= MARK_BITS[kind];
    markedTo[kind] = Math.max(markedTo[kind], end);
  }
  return bits;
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

/** Splits a block's text into tagged sentences, pausing inside a long one. */
export function* readSentences(
  { text, marks, isOneSentence }: Passage,
  lexicon: Lexicon,
  tagger: Classifier,
): Generator<void, Token[][]> {
  const bits = markBits(text.length, marks);
  const sentences: Token[][] = [];
  // The tokens that are not yet in a sentence, and each as the models see it.
  const tokens: Token[] = [];
  const words: Word[] = [];

  const add = ({ start, end }: Span): void => {
    const word = lexicon.word(text.slice(start, end));
    const inMarks = bits[start] | bits[end - 1];
    const inCode = (inMarks & MARK_BITS.code) > 0;
    words.push(lexicon.seenAs(word, inCode));
    tokens.push({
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
      inLink: (inMarks & MARK_BITS.link) > 0,
      inCode,
      emphasised: (inMarks & MARK_BITS.emphasis) > 0,
    });
  };

  const takeSentences = (isLast: boolean): void => {
    const reading = readWithWink(words.map((word, i) => standIn(word, text, tokens[i].start)));
    const ends = sentenceEnds(tokens, isOneSentence ? [] : reading.sentenceEnds);
    if (!isLast) ends.pop();
    let start = 0;
    for (const end of ends) {
      const sentence = tokens.slice(start, end);
      const tagIds = tag(tagger, words.slice(start, end), reading.coarseTags.slice(start, end), lexicon.edge);
      sentence.forEach((token, i) => {
        const word = words[start + i];
        token.tagId = tagIds[i];
        token.tag = TAGS[token.tagId];
        if (word.text === token.text) token.lemma = lemma(word, token.tagId);
      });
      sentences.push(sentence);
      start = end;
    }
    tokens.splice(0, start);
    words.splice(0, start);
  };

  for (const span of tokenise(text, marks)) {
    add(span);
    if (tokens.length < WINDOW) continue;
    takeSentences(false);
    yield;
  }
  if (tokens.length > 0) takeSentences(true);
  return sentences;
}
