import type { Casing } from '../../analysis';
import type { Token } from '../../language/article';
import { isStopWord, isWord } from '../../language/words';
import { setOf } from '../../markdown/text';
import { joinWords } from './words';

export type FixedCasing = Exclude<Casing, 'auto'>;

const MINOR = setOf('a an the and but or nor for to as of in on at by via per vs vs.');
const PLAIN_WORD = /^\p{Ll}[\p{Ll}'-]*$|^\p{Ll}+(?:-[\p{L}\d]+)+$/u;

const capitalised = (word: string): string => word.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

/** AP leaves minor words of up to three letters in lower case; Chicago, every preposition. */
function isMinor(word: Token, casing: FixedCasing): boolean {
  if (word.tag === 'RP') return false;
  if (MINOR.has(word.lower)) return true;
  return (
    word.tag === 'IN' &&
    (casing === 'chicago'
      ? !/^(?:if|because|that|while|whether|unless|although)$/.test(word.lower)
      : word.lower.length <= 3)
  );
}

/** `isLowerName` tells names such as "npm", which no casing changes, from ordinary words. */
export function applyCasing(
  words: readonly Token[],
  casing: FixedCasing,
  isLowerName: (word: Token) => boolean,
): string {
  return joinWords(words, (word, at) => {
    const isClitic = at > 0 && !word.spaceBefore && isWord(words[at - 1]);
    if (isClitic || !PLAIN_WORD.test(word.text) || isLowerName(word)) return word.text;
    if (casing === 'sentence') return at === 0 ? capitalised(word.text) : word.text;
    const isEdge = at === 0 || words[at - 1].text === ':' || !words.slice(at + 1).some(isWord);
    if (!isEdge && isMinor(word, casing)) return word.text;
    return word.text.replace(/[^-]+/g, (part, from: number) =>
      from > 0 && MINOR.has(part) ? part : capitalised(part),
    );
  });
}

/** The casing that these titles use, if they show one. Only words that the article has in lower case are evidence. */
export function casingOf(titles: readonly string[], isCommonWord: (lower: string) => boolean): FixedCasing | undefined {
  let [upper, lower, lowerPrepositions] = [0, 0, 0];
  for (const title of titles) {
    for (const [, word] of title.matchAll(/(?<=[\p{L}\d,] )(\p{L}\p{Ll}{2,})(?![\p{L}\d.])/gu)) {
      const isLower = word === word.toLowerCase();
      if (/^(?:with|from|into|about|over|through|between|without)$/.test(word)) lowerPrepositions++;
      else if (MINOR.has(word.toLowerCase())) continue;
      else if (isLower) lower++;
      else if (isStopWord(word.toLowerCase()) || isCommonWord(word.toLowerCase())) upper++;
    }
  }
  if (upper > lower) return lowerPrepositions > 0 ? 'chicago' : 'ap';
  return lower > 0 ? 'sentence' : undefined;
}
