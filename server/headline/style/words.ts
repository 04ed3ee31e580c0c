import { stemmer } from 'stemmer';
import type { Token } from '../../language/article';
import { TAGS } from '../../language/tags';
import { variantOf } from '../../language/words';
import { hashText } from '../../model/hash';

/** `token` in another form. It keeps its stem, so it still counts as the same word. */
export function reworded(token: Token, text: string, tag: string = token.tag): Token {
  const lower = text.toLowerCase();
  return variantOf(token, { text, lower, hash: hashText(lower), tag, tagId: TAGS.indexOf(tag) });
}

/** Words that headline style adds, each written as `text/TAG`. */
export function added(words: string): Token[] {
  return words.split(' ').map((word) => {
    const [text, tag] = word.split('/');
    const lower = text.toLowerCase();
    const spaceBefore = !/^[:?,]$/.test(text);
    return {
      start: -1,
      end: -1,
      text,
      lower,
      lemma: lower,
      stem: stemmer(lower),
      hash: hashText(lower),
      tag,
      tagId: TAGS.indexOf(tag),
      spaceBefore,
      inLink: false,
      inCode: false,
      emphasised: false,
    };
  });
}

export function joinWords(
  words: readonly Token[],
  spell: (word: Token, at: number) => string = (word) => word.text,
): string {
  let text = '';
  words.forEach((word, at) => (text += (at > 0 && word.spaceBefore ? ' ' : '') + spell(word, at)));
  return text;
}
