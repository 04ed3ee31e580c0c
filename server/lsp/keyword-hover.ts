import { stemmer } from 'stemmer';
import type { Analysis } from '../analysis';
import type { Markup } from './markup';

const SEARCHED_KEYWORDS = 100;

/** `night-ferries` is the keyword `Night ferry`. */
const stemsOf = (text: string): string => (text.toLowerCase().match(/[\p{L}\p{N}+]+#?/gu) ?? []).map(stemmer).join(' ');

/** The score and the related words of an item of `tags` or `keywords`. */
export function keywordHover(tag: string, analysis: Analysis, { text, bold }: Markup): string {
  const stems = stemsOf(tag);
  const keywords = analysis.keywords(SEARCHED_KEYWORDS);
  const keyword =
    keywords.find((keyword) => stemsOf(keyword.text) === stems) ??
    keywords.find((keyword) => ` ${stemsOf(keyword.text)} `.includes(` ${stems} `));
  if (!keyword) return `“${text(tag)}” is not among the keywords of this article.`;
  const score = `${bold(`Score ${keyword.score}`)} out of 100 for the keyword “${text(keyword.text)}”`;
  return keyword.related.length > 0 ? `${score}\n\nRelated: ${text(keyword.related.join(', '))}` : score;
}
