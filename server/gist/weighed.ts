import type { Analyser, Article } from '../language/article';
import type { Chain } from './chains';
import type { StemFacts } from './lexicon';
import type { Phrase } from './phrases';
import type { Terms } from './terms';

export interface WordSalience extends StemFacts {
  /** The chance that the stem is in the article's title. */
  salience: number;
  frequency: number;
}

/** An article with what is known of each of its terms: all that keywords and the gist are made from. */
export interface WeighedArticle extends Terms {
  article: Article;
  words: readonly WordSalience[];
  chains: readonly (Chain | undefined)[];
  analyser: Analyser;
  phrases: readonly Phrase[];
}
