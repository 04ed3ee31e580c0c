import type { Article, Token } from '../language/article';
import { isName, isNoun, NO_TERM, type Terms } from './terms';
import { isRelationalAdjective, type WordNet } from './wordnet';

const MAX_WORDS = 4;

/** A noun phrase, with all its uses. */
export interface Phrase {
  terms: number[];
  /** Each use's tokens, and whether they open their sentence or stand in a heading, where capitals say little. */
  uses: { tokens: readonly Token[]; naturalCase: boolean }[];
  /** The uses that are not part of a longer phrase. */
  wholeUses: number;
}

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
    if (!isTermAt(last) || !(isNoun(tokens[last]) || numbersName(last))) continue;
    let first = last;
    while (first > 0 && joins(first - 1)) first--;
    visit(first, last + 1);
    last = first;
  }
}

/** The article's noun phrases, and those parts of them that can stand alone. */
export function collectPhrases(article: Article, terms: Terms, wordNet: WordNet): Phrase[] {
  const phrases = new Map<number | string, Phrase>();
  article.sentences.forEach(({ tokens, block }, sentence) => {
    const base = terms.sentenceStarts[sentence];
    const add = (start: number, end: number, whole: boolean): void => {
      if (end - start > MAX_WORDS) return;
      const own: number[] = [];
      for (let i = start; i < end; i++) own.push(terms.termAt[base + i]);
      const key = own.length === 1 ? own[0] : own.join();
      let phrase = phrases.get(key);
      if (!phrase) phrases.set(key, (phrase = { terms: own, uses: [], wholeUses: 0 }));
      phrase.uses.push({ tokens: tokens.slice(start, end), naturalCase: start > 0 && block.kind !== 'heading' });
      phrase.wholeUses += +whole;
    };
    const inName = (i: number): boolean => isName(tokens[i]) || tokens[i].tag === 'CD';
    forEachNounPhrase(
      tokens,
      (place) => terms.termAt[base + place] !== NO_TERM,
      (start, end) => {
        // "large" can go from "large magnetic field" and leave it whole; "magnetic" cannot.
        let whole = true;
        for (let first = start; first < end; first++) {
          const cutsName = first > start && inName(first - 1) && inName(first);
          if (tokens[first].tag !== 'CD') add(first, end, whole);
          if (!cutsName && inName(first)) {
            let nameEnd = first;
            while (nameEnd < end && inName(nameEnd)) nameEnd++;
            if (nameEnd < end) add(first, nameEnd, true);
          }
          whole &&= !isNoun(tokens[first]) && !isRelationalAdjective(wordNet, tokens[first].lower);
        }
      },
    );
  });
  return [...phrases.values()];
}
