// The local feature function of Colmenares et al. (2015), section 4. The paper names five groups and 23 signals, and
// spells out the first group and the last; docs/paper-model.md gives our split of the other 18.
import { mix } from '../../model/hash';
import { lookUp, type CorpusStatistics } from './model';
import { PERIOD, type Passage } from './passage';

// prettier-ignore
export const SIGNALS = [
  'wordBigram', 'tagTrigram',
  'keywordTop3', 'keywordTop6', 'keywordTop10', 'keywordTop20', 'keywordLower', 'keywordRepeated',
  'root', 'childOfLast', 'headOfLast', 'siblingOfLast', 'descendantOfLast', 'ancestorOfLast', 'otherSentence',
  'person', 'location', 'organisation', 'nameContinued', 'nameCut',
  'short', 'long', 'bias',
] as const;

type Signal = (typeof SIGNALS)[number];

/** The binary signals travel as sets: bit k stands for `SIGNALS[k]`. */
const bit = (signal: Signal): number => 1 << SIGNALS.indexOf(signal);

export const WORD_BIGRAM = SIGNALS.indexOf('wordBigram');
export const TAG_TRIGRAM = SIGNALS.indexOf('tagTrigram');
const KEYWORD_BANDS = [
  { below: 3, signal: bit('keywordTop3') },
  { below: 6, signal: bit('keywordTop6') },
  { below: 10, signal: bit('keywordTop10') },
  { below: 20, signal: bit('keywordTop20') },
];
const KEYWORD_LOWER = bit('keywordLower');
const KEYWORD_REPEATED = bit('keywordRepeated');
const ROOT = bit('root');
const CHILD = bit('childOfLast');
const HEAD = bit('headOfLast');
const SIBLING = bit('siblingOfLast');
const DESCENDANT = bit('descendantOfLast');
const ANCESTOR = bit('ancestorOfLast');
const OTHER_SENTENCE = bit('otherSentence');
const ENTITY = [0, bit('person'), bit('location'), bit('organisation')];
const NAME_CONTINUED = bit('nameContinued');
const NAME_CUT = bit('nameCut');

/** Stands for the last token taken, before any is. */
export const NO_TOKEN = -1;

/** A passage, with what the corpus says about each of its tokens. */
export interface Context {
  passage: Passage;
  statistics: CorpusStatistics;
  /** The signals that a token fires whatever came before it. */
  tokenSignals: Int32Array;
  unigrams: Float32Array;
  backoffs: Float32Array;
}

/** Keywords are ranked in `article`, which is the passage itself unless that is an inserted title. */
export function createContext(passage: Passage, statistics: CorpusStatistics, article = passage): Context {
  const keywords = topKeywords(article, statistics);
  const { words, stems, frequencies, heads, entities } = passage;
  return {
    passage,
    statistics,
    tokenSignals: stems.map(
      (stem, i) =>
        (frequencies[i] > 0 ? (keywords.get(stem) ?? KEYWORD_LOWER) : 0) |
        (heads[i] < 0 ? ROOT : 0) |
        ENTITY[entities[i]],
    ),
    unigrams: new Float32Array(words.length).map((_, i) => lookUp(statistics.unigram, words[i])),
    backoffs: new Float32Array(words.length).map((_, i) => lookUp(statistics.backoff, words[i])),
  };
}

/** The band of each stem that TF-IDF ranks in one. */
function topKeywords({ stems, frequencies }: Passage, statistics: CorpusStatistics): Map<number, number> {
  const weights = new Map<number, number>();
  stems.forEach((stem, i) => {
    if (frequencies[i] === 0) return;
    const idf = Math.log((statistics.articles + 2) / (lookUp(statistics.documentFrequency, stem) + 1));
    weights.set(stem, frequencies[i] * idf);
  });
  const bands = new Map<number, number>();
  for (const [stem] of [...weights].sort((a, b) => b[1] - a[1])) {
    const band = KEYWORD_BANDS.find(({ below }) => bands.size < below);
    if (!band) break;
    bands.set(stem, band.signal);
  }
  return bands;
}

/** log P(token | last token taken). */
export function wordBigram({ passage, statistics, unigrams, backoffs }: Context, last: number, token: number): number {
  const previous = last === NO_TOKEN ? PERIOD : passage.words[last];
  const backoff = last === NO_TOKEN ? lookUp(statistics.backoff, PERIOD) : backoffs[last];
  if (unigrams[token] === 0) return backoff + statistics.unknownWord;
  if (backoff === 0) return unigrams[token];
  return lookUp(statistics.bigram, mix(previous, passage.words[token])) || backoff + unigrams[token];
}

/** The binary signals that depend on the last token taken. */
export function stepSignals(passage: Passage, last: number, token: number): number {
  const { stems, frequencies, sentences, heads, continuesName } = passage;
  if (last === NO_TOKEN) return continuesName[token] ? NAME_CUT : 0;
  let signals = sentences[last] === sentences[token] ? relation(heads, last, token) : OTHER_SENTENCE;
  if (stems[last] === stems[token] && frequencies[token] > 0) signals |= KEYWORD_REPEATED;
  if (continuesName[token] | continuesName[last + 1]) signals |= token === last + 1 ? NAME_CONTINUED : NAME_CUT;
  return signals;
}

function relation(heads: Int16Array, last: number, token: number): number {
  if (heads[token] === last) return CHILD;
  if (heads[last] === token) return HEAD;
  if (heads[last] === heads[token]) return SIBLING;
  if (dominates(heads, last, token)) return DESCENDANT;
  return dominates(heads, token, last) ? ANCESTOR : 0;
}

function dominates(heads: Int16Array, ancestor: number, token: number): boolean {
  let above = heads[token];
  while (above >= 0 && above !== ancestor) above = heads[above];
  return above === ancestor;
}

/** The signals of taking a token that brings the headline to `length`. */
export function lengthSignals(length: number): number {
  return bit('bias') | (length <= 7 ? bit('short') : 0) | (length >= 11 ? bit('long') : 0);
}
