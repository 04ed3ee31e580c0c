import { decodeModel, encodeModel } from '../model/file';
import type { Forest } from '../model/trees';
import type { Lexicon } from './lexicon';
import { FEATURE_COUNT } from './ranking/inputs';
import type { AnyNetwork, Network } from './ranking/network';
import { SIGNAL_COUNT } from './search/signals';

export interface HeadlineModel {
  lexicon: Lexicon;
  decoderWeights: Float32Array;
  network: AnyNetwork;
  /** Only in a model that was trained with labels. */
  forest?: Forest;
}

/** Pattern weights are most of the file, and one byte each loses nothing measurable. */
interface StoredModel extends Omit<HeadlineModel, 'network'> {
  network: Omit<Network, 'patternWeights'> & { patternSteps: Int8Array; patternStep: number };
}

export function encodeHeadlineModel({ network: { patternWeights, ...network }, ...model }: HeadlineModel): Uint8Array {
  const weights = Float32Array.from(patternWeights, (weight) => weight * (network.patternStep ?? 1));
  const patternStep = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 1e-6) / 127;
  const patternSteps = Int8Array.from(weights, (weight) => Math.round(weight / patternStep));
  return encodeModel('headline', {
    ...model,
    network: { ...network, patternSteps, patternStep },
  } satisfies StoredModel);
}

export function loadHeadlineModel(bytes: Uint8Array): HeadlineModel {
  const stored = decodeModel<StoredModel>('headline', bytes);
  const { patternSteps, ...network } = stored.network;
  if (network.means.length !== FEATURE_COUNT || stored.decoderWeights.length !== SIGNAL_COUNT)
    throw new Error('The headline model was trained for other features than these: train it again.');
  return { ...stored, network: { ...network, patternWeights: patternSteps } };
}
