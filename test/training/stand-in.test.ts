import { expect, test } from 'vitest';
import { FEATURE_COUNT } from '../../server/headline/ranking/inputs';
import { OUTPUTS } from '../../server/headline/ranking/network';
import { added } from '../../server/headline/style/words';
import { agreementWith } from '../../server/training/headline/agreement';
import { targetOf } from '../../server/training/headline/lessons';
import { trainStandIn } from '../../server/training/headline/stand-in';

const nouns = (text) => added(text.replace(/\S+/g, '$&/NN'));
const agreementOf = agreementWith(['night ferry', 'night ferry timetable', 'island ferry'].map(nouns));
const [GOOD, BAD] = ['night ferry', 'harbour dues'].map((text) => agreementOf(nouns(text)));

/** A good and a bad candidate that differ only in their agreement. */
const lesson = (marks) => ({
  candidateCount: 2,
  values: new Float32Array(2 * FEATURE_COUNT),
  targets: Float32Array.from(marks.flatMap((mark) => OUTPUTS.map(() => mark))),
  agreements: [GOOD.measures, BAD.measures],
});

test('a candidate agrees more with titles that share its words', () => {
  expect(GOOD.overlap).toBeGreaterThan(agreementOf(nouns('ferry dues')).overlap);
  expect(BAD.overlap).toBe(0);
});

test('unlabelled candidates are marked as labelled ones that agree as much', () => {
  const mark = trainStandIn(
    Array.from({ length: 200 }, () => lesson([1, 0])),
    1,
  );
  const marked = mark(lesson([NaN, NaN]));
  const usable = [0, 1].map((at) => targetOf(marked, at, OUTPUTS.indexOf('usable')));
  expect(usable[0]).toBeGreaterThan(0.8);
  expect(usable[1]).toBeLessThan(0.2);
  expect(targetOf(marked, 0, OUTPUTS.indexOf('grammar'))).toBeNaN();
});
