import type { HeadlineModel } from '../model';
import { rank, type Ranked } from '../ranking/rank';
import type { Reading } from '../reading/reading';
import { candidatesOf, extend, shapeOf, type Limits } from './candidates';

const EXTENDED = 10;
/** In characters. */
const LEAST_ROOM = 6;

/** The decoder's headlines, and the best of them again with a topic added. Best first. */
export function bestCandidates(reading: Reading, model: HeadlineModel, limits: Limits): Ranked[] {
  const plain = candidatesOf(reading, model, limits);
  const ranked = rank(plain, reading, model);
  const bases = ranked
    .map(({ candidate }) => candidate)
    .filter(({ text }) => text.length + LEAST_ROOM <= limits.maxLength)
    .slice(0, EXTENDED);
  return rank(extend(bases, plain, reading, limits), reading, model, ranked).filter(
    ({ candidate }) => !limits.shape || shapeOf(candidate) === limits.shape,
  );
}
