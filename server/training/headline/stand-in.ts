// Few candidates are labelled. Trees that may also see the written headlines learn to mark as the labels do, and mark
// the rest for the network, which cannot see them.
import { FEATURE_COUNT } from '../../headline/ranking/inputs';
import { OUTPUTS } from '../../headline/ranking/network';
import { logistic, predictForest } from '../../model/trees';
import { trainForest } from '../trees/boosting';
import { featuresOf, targetOf, type Lesson } from './lessons';

const OPTIONS = { trees: 250, depth: 6, learningRate: 0.07, columnSample: 0.3, minLeafSize: 30, l2: 10 };
const [USABLE, INFORMATIVENESS] = [OUTPUTS.indexOf('usable'), OUTPUTS.indexOf('informativeness')];

const rowsOf = (lesson: Lesson): Float32Array[] =>
  lesson.agreements.map((agreement, at) => Float32Array.from([...featuresOf(lesson, at), ...agreement]));

/** Gives the function that fills in a lesson's marks. Without labels or written headlines it does nothing. */
export function trainStandIn(judged: readonly Lesson[], seed: number): (lesson: Lesson) => Lesson {
  const known = judged.filter(({ agreements }) => agreements.length > 0);
  if (known.length === 0) return (lesson) => lesson;
  const width = FEATURE_COUNT + known[0].agreements[0].length;
  const targetsOf = (output: number): number[] =>
    known.flatMap((lesson) => lesson.agreements.map((_, at) => targetOf(lesson, at, output)));
  const usable = targetsOf(USABLE);
  const rows = new Float32Array(usable.length * width);
  known.flatMap(rowsOf).forEach((row, at) => rows.set(row, at * width));
  const forests = [
    trainForest({ rows, width, loss: 'logistic', targets: usable }, { ...OPTIONS, seed }),
    trainForest({ rows, width, loss: 'squared', targets: targetsOf(INFORMATIVENESS) }, { ...OPTIONS, seed }),
  ];
  return (lesson) => {
    rowsOf(lesson).forEach((row, at) => {
      lesson.targets[at * OUTPUTS.length + USABLE] = logistic(predictForest(forests[0], row));
      lesson.targets[at * OUTPUTS.length + INFORMATIVENESS] = predictForest(forests[1], row);
    });
    return lesson;
  };
}
