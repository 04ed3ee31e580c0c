// The shipped model's local feature function: what the decoder knows about keeping, cutting and joining tokens.
import { hashText, mix } from '../../model/hash';
import type { Frame } from '../frames/frame';
import { attachmentRate, pairAffinity, type Lexicon } from '../lexicon';
import { pairKey } from '../reading/profile';
import { subtreeSalience, type Reading, type Source } from '../reading/reading';
import { cutsOf, MAX_TOKENS, TAG_COUNT, type TrimScores } from './trimming';

const HASHED = 2 ** 17;
const KINDS: Frame['kind'][] = ['noun', 'verb', 'clause', 'whole'];
const POSITIONS_FROM = HASHED;
const TRIGRAMS_FROM = POSITIONS_FROM + KINDS.length * MAX_TOKENS;
export const SIGNAL_COUNT = TRIGRAMS_FROM + TAG_COUNT ** 3;

const signal = (template: number, first: number, second = 0): number =>
  mix(mix(template, first), second) & (HASHED - 1);
const band = (share: number, bands: number): number => Math.round(Math.sqrt(share) * bands);

export interface Signals {
  keep(token: number): number[];
  cut(token: number): number[];
  join(before: number, after: number): number[];
}

export function signalsOf(source: Source, { profile }: Reading, lexicon: Lexicon): Signals {
  const { syntax, salience } = source;
  const { tokens, heads, labels, entities, first, last } = syntax;
  const markOf = (at: number): number =>
    Number(tokens[at].inLink) + 2 * Number(tokens[at].emphasised || tokens[at].inCode);
  return {
    keep(at) {
      const label = hashText(labels[at]);
      const level = band(salience[at], 10);
      return [
        signal(1, level),
        signal(2, label, level >> 1),
        signal(3, tokens[at].tagId, level >> 1),
        signal(4, salience[at] < 0.1 ? tokens[at].hash : 0),
        signal(5, label, markOf(at)),
        signal(6, label, hashText(entities[at]?.type ?? '')),
        signal(17, Math.min(14, tokens[at].text.length)),
      ];
    },
    cut(at) {
      const head = heads[at];
      const label = hashText(labels[at]);
      const neighbour = at < head ? last[at] + 1 : first[at] - 1;
      const [left, right] = at < head ? [neighbour - 1, neighbour] : [neighbour, neighbour + 1];
      const repeats = Math.min(4, profile.pairs.get(pairKey(tokens[left], tokens[right])) ?? 0);
      return [
        signal(7, label, 2 * tokens[head].tagId + Number(at < head)),
        signal(8, label, tokens[at].hash),
        signal(9, label, band(attachmentRate(lexicon, syntax, at), 8)),
        signal(10, label, repeats),
        signal(11, label, markOf(left) & markOf(right)),
        signal(12, label, 2 * Math.min(6, last[at] - first[at]) + Number(neighbour === head)),
        signal(13, label, hashText(labels[head])),
        signal(14, label, hashText(entities[head]?.type ?? '')),
        signal(18, label, band(subtreeSalience(source, at), 5) + 16 * band(salience[head], 3)),
        signal(19, label, tokens[head].hash),
      ];
    },
    join: (before, after) => [
      signal(15, tokens[before].tagId, tokens[after].tagId),
      signal(16, Math.round(pairAffinity(lexicon, tokens[before].hash, tokens[after].hash))),
    ],
  };
}

/** The paper's global feature function F, as the indices of the signals that fire. */
export function pathSignals(frame: Frame, path: readonly number[], signals: Signals): number[] {
  const fired = cutsOf(frame, path).flatMap((cut) => signals.cut(cut));
  let [older, newer] = [TAG_COUNT - 1, TAG_COUNT - 1];
  path.forEach((token, at) => {
    const { tagId } = frame.source.syntax.tokens[token];
    fired.push(...signals.keep(token), POSITIONS_FROM + KINDS.indexOf(frame.kind) * MAX_TOKENS + at);
    fired.push(TRIGRAMS_FROM + (older * TAG_COUNT + newer) * TAG_COUNT + tagId);
    if (at > 0 && token > path[at - 1] + 1) fired.push(...signals.join(path[at - 1], token));
    [older, newer] = [newer, tagId];
  });
  return fired;
}

function sumOf(weights: ArrayLike<number>, indices: readonly number[]): number {
  let sum = 0;
  for (const index of indices) sum += weights[index];
  return sum;
}

/** Scores the frames of one sentence, working out each token's scores once. */
export function scorerOf(signals: Signals, weights: Float32Array): (kind: Frame['kind']) => TrimScores {
  const kept: number[] = [];
  const cuts: number[] = [];
  const trigram = weights.subarray(TRIGRAMS_FROM);
  const scores = KINDS.map((_, kind): TrimScores => {
    const from = POSITIONS_FROM + kind * MAX_TOKENS;
    return {
      keep: (token) => (kept[token] ??= sumOf(weights, signals.keep(token))),
      cut: (token) => (cuts[token] ??= sumOf(weights, signals.cut(token))),
      join: (before, after) => sumOf(weights, signals.join(before, after)),
      trigram,
      position: new Float64Array(weights.subarray(from, from + MAX_TOKENS)),
    };
  });
  return (kind) => scores[KINDS.indexOf(kind)];
}
