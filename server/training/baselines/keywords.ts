import { lookUp, type CorpusStatistics } from '../../headline/paper/model';
import type { Article, Token } from '../../language/article';
import { isContentWord } from '../../language/words';
import { hashText } from '../../model/hash';

/** The article's words with the highest TF-IDF, best first, one for each stem. */
export function topKeywords(article: Article, statistics: CorpusStatistics, count: number): Token[] {
  const keywords = new Map<string, { token: Token; weight: number }>();
  for (const token of article.sentences.flatMap(({ tokens }) => tokens.filter(isContentWord))) {
    const keyword = keywords.get(token.stem) ?? { token, weight: 0 };
    const frequency = lookUp(statistics.documentFrequency, hashText(token.stem));
    keyword.weight += Math.log((statistics.articles + 2) / (frequency + 1));
    keywords.set(token.stem, keyword);
  }
  return [...keywords.values()]
    .sort((a, b) => b.weight - a.weight)
    .slice(0, count)
    .map(({ token }) => token);
}
