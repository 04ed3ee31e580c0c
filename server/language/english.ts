import type { Article, Sentence } from './article';
import { isInDictionary } from './wink';
import { isStopWord } from './words';

/** Longer articles are judged by sentences spread evenly through them. */
const SAMPLED_SENTENCES = 200;
/** Scripts without spaces hold about one word in this many characters. */
const CHARACTERS_A_WORD = 2;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const LEAST_ENGLISH_SHARE = 0.6;

/** Names and code belong to no language, and short words such as "in", "die" and "a" to many. */
function countWords({ tokens }: Sentence): { english: number; foreign: number } {
  const counts = { english: 0, foreign: 0 };
  for (const { text, lower, inCode } of tokens) {
    if (inCode) continue;
    if (UNSPACED.test(text)) counts.foreign += text.length / CHARACTERS_A_WORD;
    else if (text !== lower) counts.english += text.length > 2 && isStopWord(lower) ? 1 : 0;
    else if (/^[\p{L}\p{M}]{3,}$/u.test(text)) counts[isInDictionary(lower) ? 'english' : 'foreign']++;
  }
  return counts;
}

/** Whether the writer's own words are mostly English. Quotations count only when there is little else. */
export function isEnglish({ sentences }: Article): boolean {
  const own = sentences.filter(({ block }) => block.kind !== 'quote');
  const judged = own.some(({ block }) => block.kind !== 'heading') ? own : sentences;
  let [english, foreign] = [0, 0];
  for (let i = 0; i < judged.length; i += Math.ceil(judged.length / SAMPLED_SENTENCES)) {
    const counts = countWords(judged[i]);
    english += counts.english;
    foreign += counts.foreign;
  }
  return english >= LEAST_ENGLISH_SHARE * (english + foreign);
}
