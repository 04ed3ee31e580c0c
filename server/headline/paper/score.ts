// The two uses of the signals: weighted, as a lattice for the decoder, and summed along a path, for the learners.
import { decode } from '../decoder';
import type { Lattice, Path } from '../lattice';
import { OPENING_TAG, TAG_COUNT, trigramIndex, type PaperModel } from './model';
import { PERIOD } from './passage';
import {
  lengthSignals,
  NO_TOKEN,
  SIGNALS,
  stepSignals,
  TAG_TRIGRAM,
  WORD_BIGRAM,
  wordBigram,
  type Context,
} from './signals';

/** The closing period counts (section 7.3). */
export const MAX_HEADLINE_TOKENS = 15;

/** Scores every step. A period can only close a headline, and nothing else can. `spare` lends its large arrays. */
export function buildLattice(context: Context, weights: PaperModel['weights'], spare?: Lattice): Lattice {
  const { passage, statistics, tokenSignals } = context;
  const { words, tags } = passage;
  const size = words.length;
  const start = new Float64Array(size);
  const end = new Float64Array(size);
  const step = spare && spare.step.length >= size * size ? spare.step : new Float64Array(size * size);
  const bigramWeight = weights[WORD_BIGRAM];

  for (let i = 0; i < size; i++) {
    const own = weigh(tokenSignals[i], weights);
    for (let j = NO_TOKEN; j < i; j++) {
      const score = own + weigh(stepSignals(passage, j, i), weights) + bigramWeight * wordBigram(context, j, i);
      if (j === NO_TOKEN) start[i] = words[i] === PERIOD ? -Infinity : score;
      else step[i * size + j] = words[j] === PERIOD ? -Infinity : score;
    }
    end[i] = words[i] === PERIOD ? 0 : -Infinity;
  }

  const { tagTrigram } = statistics;
  const trigramWeight = weights[TAG_TRIGRAM];
  const trigram = spare?.trigram ?? new Float32Array(tagTrigram.length);
  for (let k = 0; k < trigram.length; k++) trigram[k] = trigramWeight * tagTrigram[k];

  const position = Float64Array.from({ length: MAX_HEADLINE_TOKENS }, (_, l) => weigh(lengthSignals(l + 1), weights));
  return { size, tags, tagCount: TAG_COUNT, start, step, end, trigram, position };
}

function weigh(signals: number, weights: PaperModel['weights']): number {
  let sum = 0;
  for (let rest = signals; rest !== 0; rest &= rest - 1) sum += weights[31 - Math.clz32(rest & -rest)];
  return sum;
}

/** The solution of equation 1. */
export function bestPath(lattice: Lattice): Path | undefined {
  return decode(lattice).sort((a, b) => b.score - a.score)[0];
}

/** The global feature function F: the signals of the tokens taken, added up. */
export function sumSignals(context: Context, tokens: readonly number[]): Float64Array {
  const { passage, statistics, tokenSignals } = context;
  const sum = new Float64Array(SIGNALS.length);
  const tagAt = (place: number): number => (place < 0 ? OPENING_TAG : passage.tags[tokens[place]]);
  tokens.forEach((token, place) => {
    const last = place === 0 ? NO_TOKEN : tokens[place - 1];
    sum[WORD_BIGRAM] += wordBigram(context, last, token);
    sum[TAG_TRIGRAM] += statistics.tagTrigram[trigramIndex(tagAt(place - 2), tagAt(place - 1), tagAt(place))];
    const signals = tokenSignals[token] | stepSignals(passage, last, token) | lengthSignals(place + 1);
    for (let k = 0; k < sum.length; k++) sum[k] += (signals >> k) & 1;
  });
  return sum;
}
