// A headline as the network sees it, in parts: the article, the words, the draft and the wording. A title that did not
// come from the decoder has only the first two.
import type { Token } from '../../language/article';
import type { Lexicon } from '../lexicon';
import type { Reading } from '../reading/reading';
import type { Candidate } from '../search/candidates';
import type { Draft } from '../search/drafts';
import type { Inputs } from './network';
import { cutFeatures, doubtFeatures, draftPatterns, placeFeatures } from './origin-features';
import {
  articleFeatures,
  coverageFeatures,
  fluencyFeatures,
  spreadFeatures,
  strangerFeatures,
  wordPatterns,
  type Features,
} from './surface-features';
import { extensionFeatures, wordingFeatures, wordingPatterns } from './wording-features';

/** Room for each part's measured features. */
const [ARTICLE_FROM, WORDS_FROM, DRAFT_FROM, WORDING_FROM] = [0, 16, 73, 127];
export const FEATURE_COUNT = 153;

function inputs(from: number, patterns: number[], ...groups: Features[]): Inputs {
  const values: number[] = [];
  for (const group of groups) for (const name in group) values.push(group[name]);
  return { from, patterns, values };
}

export const articleInputs = (reading: Reading): Inputs => inputs(ARTICLE_FROM, [], articleFeatures(reading));

export const wordInputs = (words: readonly Token[], reading: Reading, lexicon: Lexicon): Inputs =>
  inputs(
    WORDS_FROM,
    wordPatterns(words, lexicon),
    coverageFeatures(words, reading),
    strangerFeatures(words, reading, lexicon),
    spreadFeatures(words, reading),
    fluencyFeatures(words, reading, lexicon),
  );

export const draftInputs = (draft: Draft, reading: Reading, lexicon: Lexicon): Inputs =>
  inputs(
    DRAFT_FROM,
    draftPatterns(draft),
    placeFeatures(draft, reading),
    cutFeatures(draft, reading, lexicon),
    doubtFeatures(draft),
  );

export const wordingInputs = (candidate: Candidate, reading: Reading, lexicon: Lexicon): Inputs =>
  inputs(
    WORDING_FROM,
    wordingPatterns(candidate, reading),
    wordingFeatures(candidate),
    extensionFeatures(candidate, reading, lexicon),
  );

/** Stands in for the draft and the wording. */
export const UNKNOWN_ORIGIN: Inputs = inputs(FEATURE_COUNT, [1]);
