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

const MIN_OVERLAP = 0.45;
const FRAMES_PER_ARTICLE = 3;
const UNSCORED = { trigram: new Float32Array(TAG_COUNT ** 3), position: new Float64Array(MAX_TOKENS), cut: () => 0 };

function closestPath(frame: Frame, title: readonly Token[]): { path: number[]; overlap: number } | undefined {
  const { tokens } = frame.source.syntax;
  const isWanted = (at: number): boolean => title.some(({ stem }) => stem === tokens[at].stem);
  const keep = (at: number): number => (isWanted(at) ? 1 : 0) * (isContentWord(tokens[at]) ? 1 : 0.3);
  return pathsOf(frame, { ...UNSCORED, keep, join: () => -0.1 })
    .map((path) => ({
      path: path.tokens,
      overlap: titleOverlap(
        path.tokens.map((at) => tokens[at]),
        title,
      ),
    }))
    .sort((a, b) => b.overlap - a.overlap)[0];
}

export async function trainDecoder(
  articles: AsyncIterable<ReadArticle>,
  lexicon: Lexicon,
  learnerName: LearnerName,
): Promise<Float32Array> {
  const learner = createLearner(learnerName, SIGNAL_COUNT);
  const weights = new Float32Array(SIGNAL_COUNT);
  for await (const { reading, title } of articles) {
    const targets = reading.sources
      .flatMap((source) => framesOf(source, reading, leastSalience(reading)))
      .flatMap((frame) => {
        const closest = frame.kind === 'whole' ? undefined : closestPath(frame, title);
        return closest && closest.overlap >= MIN_OVERLAP && closest.path.length > 2 ? { frame, ...closest } : [];
      })
      .sort((a, b) => b.overlap - a.overlap);
    for (const { frame, path } of targets.slice(0, FRAMES_PER_ARTICLE)) {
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
