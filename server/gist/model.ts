import type { Article } from '../language/article';
import { decodeModel } from '../model/file';
import type { Steps } from '../steps';
import { chainTerms, type Chain } from './chains';
import { tabulateTerms, type TermTable } from './features';
import type { Lexicon } from './lexicon';
import type { SalienceForests } from './salience';
import { collectTerms } from './terms';
import type { WordNet } from './wordnet';

export interface GistModel extends SalienceForests {
  wordNet: WordNet;
  lexicon: Lexicon;
}

export const loadGistModel = (bytes: Uint8Array): GistModel => decodeModel<GistModel>('gist', bytes);

/** The one feature extractor, for training and inference, and for the paper's model and the shipped one. */
export function* extractFeatures(
  article: Article,
  wordNet: WordNet,
  longerPathStrength?: number,
): Steps<{ table: TermTable; chains: (Chain | undefined)[] }> {
  const terms = yield* collectTerms(article);
  const chains = yield* chainTerms(article, terms, wordNet, longerPathStrength);
  return { table: yield* tabulateTerms(article, terms, chains), chains };
}
