// An inserted human title is contiguous and perfectly parsed, so it teaches nothing about cutting. The decoder learns
// instead from the reachable headline that is closest to the title.

import type { Frame } from '../../headline/frames/frame';
import { framesOf, leastSalience } from '../../headline/frames/frames';
import type { Lexicon } from '../../headline/lexicon';
import { pathsOf } from '../../headline/search/drafts';
import { pathSignals, scorerOf, SIGNAL_COUNT, signalsOf } from '../../headline/search/signals';
import { MAX_TOKENS, TAG_COUNT } from '../../headline/search/trimming';
import type { Token } from '../../language/article';
import { isContentWord } from '../../language/words';
import { createLearner, type LearnerName } from '../learners';
import type { ReadArticle } from './read-task';
import { titleOverlap } from './title-overlap';

const MIN_OVERLAP = 0.5;
const FRAMES_PER_ARTICLE = 3;
const UNSCORED = { trigram: new Float32Array(TAG_COUNT ** 3), position: new Float64Array(MAX_TOKENS), cut: () => 0 };

interface Target {
  frame: Frame;
  path: number[];
  overlap: number;
}

function closestPath(frame: Frame, title: readonly Token[]): Target | undefined {
  const { tokens, first, last } = frame.source.syntax;
  const isWanted = (at: number): boolean =>
    title.some(({ stem, lemma }) => stem === tokens[at].stem || lemma === tokens[at].lemma);
  let wanted = 0;
  for (let at = first[frame.top]; at <= last[frame.top]; at++)
    wanted += Number(isContentWord(tokens[at]) && isWanted(at));
  if (wanted < 2) return undefined;
  const keep = (at: number): number => (isWanted(at) ? 1 : 0) * (isContentWord(tokens[at]) ? 1 : 0.3);
  return pathsOf(frame, { ...UNSCORED, keep, join: () => -0.1 })
    .map((path) => ({
      frame,
      path: path.tokens,
      overlap: titleOverlap(
        path.tokens.map((at) => tokens[at]),
        title,
      ),
    }))
    .sort((a, b) => b.overlap - a.overlap)[0];
}

/** The frames that come closest to any of the titles, with the paths that do. */
function targetsOf(frames: readonly Frame[], titles: readonly (readonly Token[])[]): Target[] {
  const targets = frames.flatMap((frame) => {
    const closest = titles.flatMap((title) => closestPath(frame, title) ?? []).sort((a, b) => b.overlap - a.overlap)[0];
    return closest && closest.overlap >= MIN_OVERLAP && closest.path.length > 2 ? closest : [];
  });
  return targets.sort((a, b) => b.overlap - a.overlap).slice(0, FRAMES_PER_ARTICLE);
}

export async function trainDecoder(
  articles: AsyncIterable<ReadArticle>,
  lexicon: Lexicon,
  learnerName: LearnerName,
): Promise<Float32Array> {
  const learner = createLearner(learnerName, SIGNAL_COUNT);
  const weights = new Float32Array(SIGNAL_COUNT);
  for await (const { reading, title, written } of articles) {
    const frames = reading.sources
      .flatMap((source) => framesOf(source, reading, leastSalience(reading)))
      .filter(({ kind }) => kind !== 'whole');
    for (const { frame, path } of targetsOf(frames, [title, ...written])) {
      const signals = signalsOf(frame.source, reading, lexicon);
      const predicted = pathsOf(frame, scorerOf(signals, weights)(frame.kind)).reduce((a, b) =>
        b.score > a.score ? b : a,
      );
      const [wanted, got] = [pathSignals(frame, path, signals), pathSignals(frame, predicted.tokens, signals)];
      learner.update({ indices: wanted }, { indices: got });
      for (const index of [...wanted, ...got]) weights[index] = learner.weights[index];
    }
  }
  return learner.averaged();
}
