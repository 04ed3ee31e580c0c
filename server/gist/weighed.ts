import type { Analyser, Article } from '../language/article';
import type { Chain } from './chains';
import type { StemFacts } from './lexicon';
import type { Terms } from './terms';
import type { WordNet } from './wordnet';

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
  wordNet: WordNet;
}
