import type { Article, Sentence, Token } from '../language/article';
import { memoise } from '../language/memoise';
import { inSteps, type Steps } from '../steps';
import { isName, isNoun, isTerm, type Terms, termsBetween } from './terms';
import { isRelationalAdjective, type WordNet } from './wordnet';

const MAX_WORDS = 4;
/** Anything longer is an address or data. */
const MAX_WORD_LENGTH = 40;

const wordSet = (words: string): Set<string> => new Set(words.split(/\s+/));
/** Words that name no topic, and are left out of every phrase. */
const DATES = wordSet(`monday tuesday wednesday thursday friday saturday sunday yesterday today tomorrow tonight january
  february march april may june july august september october november december jan. feb. aug. sept. oct. nov. dec.`);
const VAGUE_ADJECTIVES =
  wordSet(`new first second third last next previous recent current former good great nice various
  different certain particular specific whole entire main possible similar additional following upcoming little`);

/** Before "of" and a name, these are half of one name. "Bill Gates of Microsoft" is two. */
const TAKES_OF = wordSet(`academy association bank bay board bureau chamber church city code college council court
  declaration department gulf house institute league library ministry museum office republic school sea secretary
  society state states summer union university`);

export interface Use {
  tokens: readonly Token[];
  sentence: Sentence;
  /** Of the first token, in the sentence. */
  start: number;
}

/** A noun phrase, with all its uses. */
export interface Phrase {
  terms: number[];
  uses: Use[];
  /** The uses that are not part of a longer phrase. */
  wholeUses: number;
}

/** A lower-case "march" is no date. */
export const isDate = ({ lower, text }: Token): boolean => DATES.has(lower) && text !== 'march';
/** As in "Theresa May" and "Black Friday", though "Egypt Monday" is only a place and a day. */
const endsName = (tokens: readonly Token[], place: number): boolean =>
  place > 0 &&
  (tokens[place].lower === 'may'
    ? isName(tokens[place - 1])
    : /^(?:Black|Good|Cyber|Super|Patch)$/.test(tokens[place - 1].text));
const isAdjective = (token: Token): boolean => token.tag === 'JJ';
const isParticiple = (token: Token): boolean => token.tag === 'VBN' || token.tag === 'VBG';

/** Calls `visit` with each longest run of modifiers and nouns that ends in a noun, or in a name's number. */
export function forEachNounPhrase(
  tokens: readonly Token[],
  isTermAt: (place: number) => boolean,
  visit: (start: number, end: number) => void,
): void {
  const numbersName = (i: number): boolean =>
    i > 0 && tokens[i].tag === 'CD' && /^v?\d/.test(tokens[i].text) && isName(tokens[i - 1]) && isTermAt(i - 1);
  const joins = (i: number): boolean => {
    const next = tokens[i + 1];
    if (!isTermAt(i) || !next.spaceBefore) return false;
    if (isParticiple(tokens[i])) return i > 0 && /^(?:DT|JJ|PRP\$|POS)$/.test(tokens[i - 1].tag);
    if (isAdjective(tokens[i])) return true;
    if (isNoun(tokens[i])) return isNoun(next) || numbersName(i + 1);
    return numbersName(i) && /^v?\d+\./.test(tokens[i].text) && isNoun(next);
  };
  for (let last = tokens.length - 1; last >= 0; last--) {
    if (!(isNoun(tokens[last]) || numbersName(last)) || !isTermAt(last)) continue;
    let first = last;
    while (first > 0 && joins(first - 1)) first--;
    visit(first, last + 1);
    last = first;
  }
}

/** Calls `add` with each part of a noun phrase that ends where it does, and with each name inside it. */
function forEachPart(
  tokens: readonly Token[],
  start: number,
  end: number,
  wordNet: WordNet,
  add: (start: number, end: number, whole: boolean) => void,
): void {
  const inName = (i: number): boolean => isName(tokens[i]) || tokens[i].tag === 'CD';
  // "rebel leader Ocalan" is two phrases.
  for (let i = start + 1; i < end; i++) {
    if (isName(tokens[i]) && isNoun(tokens[i - 1]) && !isName(tokens[i - 1])) {
      forEachPart(tokens, start, i, wordNet, add);
      start = i;
    }
  }
  // "large" can go from "large magnetic field" and leave it whole; "magnetic" cannot.
  let whole = true;
  for (let first = start; first < end; first++) {
    let nameEnd = first;
    if (first === start || !inName(first - 1)) while (nameEnd < end && inName(nameEnd)) nameEnd++;
    if (tokens[first].tag !== 'CD') add(first, end, whole || nameEnd === end);
    if (nameEnd > first && nameEnd < end) add(first, nameEnd, true);
    whole &&= !isNoun(tokens[first]) && !isRelationalAdjective(wordNet, tokens[first].lower);
  }
}

/** A noun phrase or a part of one, as its sentence alone shows it. */
interface Part {
  tokens: readonly Token[];
  start: number;
  /** The stems of its terms. */
  key: string;
  isWhole: boolean;
}

function findParts(tokens: readonly Token[], wordNet: WordNet): Part[] {
  const parts: Part[] = [];
  const add = (start: number, end: number, isWhole: boolean): void => {
    let key = '';
    let words = 0;
    for (let place = start; place < end && words <= MAX_WORDS; place++) {
      const { stem } = tokens[place];
      if (isTerm(tokens[place])) key = words++ === 0 ? stem : `${key} ${stem}`;
    }
    if (words <= MAX_WORDS) parts.push({ tokens: tokens.slice(start, end), start, key, isWhole });
  };
  const namesTopic = (place: number): boolean =>
    isTerm(tokens[place]) &&
    tokens[place].text.length <= MAX_WORD_LENGTH &&
    !(isDate(tokens[place]) && !endsName(tokens, place)) &&
    (isNoun(tokens[place]) || !VAGUE_ADJECTIVES.has(tokens[place].lower));
  const inName = (place: number): boolean =>
    place >= 0 && place < tokens.length && isName(tokens[place]) && namesTopic(place);
  const joined = tokens.map(() => false);
  for (let place = 1; place < tokens.length; place++) {
    if (!inName(place - 1) || tokens[place].text !== 'of') continue;
    if (!inName(place + 1) || !TAKES_OF.has(tokens[place - 1].lower)) continue;
    let [start, end] = [place, place + 1];
    while (inName(start - 1)) joined[--start] = true;
    while (inName(end)) joined[end++] = true;
    add(start, end, true);
  }
  const isFree = (place: number): boolean => namesTopic(place) && !joined[place];
  forEachNounPhrase(tokens, isFree, (start, end) => forEachPart(tokens, start, end, wordNet, add));
  return parts;
}

const partFinder = memoise((wordNet: WordNet) => memoise((tokens: readonly Token[]) => findParts(tokens, wordNet)));

/** The article's noun phrases, and those parts of them that it also uses alone. */
export function* collectPhrases(article: Article, terms: Terms, wordNet: WordNet): Steps<Phrase[]> {
  const phrases = new Map<string, Phrase>();
  const partsOf = partFinder(wordNet);
  yield* inSteps(article.sentences, (sentence, index) => {
    for (const { tokens, start, key, isWhole } of partsOf(sentence.tokens)) {
      const use = { tokens, sentence, start };
      const phrase = phrases.get(key);
      if (phrase) {
        phrase.uses.push(use);
        phrase.wholeUses += +isWhole;
      } else {
        const at = terms.sentenceStarts[index] + start;
        phrases.set(key, { terms: termsBetween(terms, at, at + tokens.length), uses: [use], wholeUses: +isWhole });
      }
    }
  });
  return [...phrases.values()].filter(({ wholeUses }) => wholeUses > 0);
}
