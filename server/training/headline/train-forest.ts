import { FEATURE_COUNT } from '../../headline/ranking/inputs';
import { OUTPUTS } from '../../headline/ranking/network';
import type { Forest } from '../../model/trees';
import { trainForest } from '../trees/boosting';
import { featuresOf, targetOf, type Lesson } from './lessons';

const OPTIONS = { trees: 400, depth: 6, learningRate: 0.04, columnSample: 0.3, minLeafSize: 40, l2: 10 };

/** Boosted trees that tell usable candidates from their measured features. They need labels. */
export function trainUsableForest(judged: readonly Lesson[], seed: number): Forest | undefined {
  const count = judged.reduce((sum, { candidateCount }) => sum + candidateCount, 0);
  if (count === 0) return undefined;
  const rows = new Float32Array(count * FEATURE_COUNT);
  const targets: number[] = [];
  for (const lesson of judged) {
    for (let at = 0; at < lesson.candidateCount; at++) {
      rows.set(featuresOf(lesson, at), targets.length * FEATURE_COUNT);
      targets.push(targetOf(lesson, at, OUTPUTS.indexOf('usable')));
    }
  }
  return trainForest({ rows, width: FEATURE_COUNT, loss: 'logistic', targets }, { ...OPTIONS, seed });
}
