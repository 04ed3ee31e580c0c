import type { Article, Token } from './article';
import { isInDictionary } from './wink';
import { isStopWord } from './words';

/** Longer articles are judged by tokens spread evenly through them. */
const SAMPLED_TOKENS = 400;
/** With fewer tokens of the writer's own, the quotations are the article. */
const LEAST_OWN_TOKENS = 15;
/** Scripts without spaces hold about one word in this many characters. */
const CHARACTERS_A_WORD = 2;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const LEAST_ENGLISH_SHARE = 0.6;

/** The tokens outside block quotes and quotation marks. */
function ownTokens({ sentences }: Article): Token[] {
  const own: Token[] = [];
  let quotedIn = -1;
  for (const { tokens, block, blockIndex } of sentences) {
    if (block.kind === 'quote') continue;
    for (const token of tokens) {
      if (token.text === '"') quotedIn = quotedIn === blockIndex ? -1 : blockIndex;
      else if (quotedIn !== blockIndex) own.push(token);
    }
  }
  return own;
}

/** Whether the writer's own words are mostly English. */
export function isEnglish(article: Article): boolean {
  const own = ownTokens(article);
  const judged = own.length >= LEAST_OWN_TOKENS ? own : article.sentences.flatMap(({ tokens }) => tokens);
  const counts = { english: 0, foreign: 0 };
  for (let i = 0; i < judged.length; i += Math.ceil(judged.length / SAMPLED_TOKENS)) {
    const { text, lower, inCode } = judged[i];
    // Names and code belong to no language, and short words such as "in" and "a" to many.
    if (inCode) continue;
    if (UNSPACED.test(text)) counts.foreign += text.length / CHARACTERS_A_WORD;
    else if (text !== lower) counts.english += text.length > 2 && isStopWord(lower) ? 1 : 0;
    else if (/^[\p{L}\p{M}]{3,}$/u.test(text)) counts[isInDictionary(lower) ? 'english' : 'foreign']++;
  }
  return counts.english >= LEAST_ENGLISH_SHARE * (counts.english + counts.foreign);
}
