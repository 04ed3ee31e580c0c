import { expect, test } from 'vitest';
import { correctionsOf, styledMerits } from '../../server/style/apply';
import { PARTS } from '../../server/style/features';
import { countHabits, usualCasing } from '../../server/training/style/habits';
import { learnStyle } from '../../server/training/style/learn';
import { crossValidate, harmlessParts } from '../../server/training/style/validate';

/** A post with two candidates, of which the shipped model slightly prefers the phrase. */
function example(id: number, rewards: number[], title = '') {
  const candidate = (shape: string, merit: number) => ({
    text: shape,
    merit,
    verdict: { usable: merit, overlap: 0.3, grammar: 1, informativeness: 0.7, unfaithful: -5 },
    stems: ['boat', `topic${id}`],
    kinds: [`shape:${shape}`],
  });
  return {
    title,
    titleStems: ['how', `topic${id}`],
    salience: new Map([
      ['boat', 0.5],
      [`topic${id}`, 0.5],
    ]),
    candidates: [candidate('phrase', 3), candidate('how-to', 2.8)],
    rewards,
    tags: [],
    commonWords: ['sail', 'patch', 'glue'],
  };
}

const site = (rewards: number[]) => Array.from({ length: 20 }, (_, id) => example(id, rewards));
const learn = (examples: ReturnType<typeof site>) => learnStyle(examples, [...crossValidate(examples)].flat());

test('a preference is learned, carries over to a new post, and is reported from held-back posts', () => {
  const { style, heldBack } = learn(site([0.2, 0.7]));
  const { candidates, salience } = example(99, []);
  const [phrase, howTo] = styledMerits(
    candidates,
    correctionsOf(candidates, (stem) => salience.get(stem), style),
  );
  expect(howTo).toBeGreaterThan(phrase);
  expect(heldBack.plain).toBeCloseTo(0.2);
  expect(heldBack.gain).toBeCloseTo(0.5);
});

test('what one post alone teaches is not reported as a gain', () => {
  const examples = site([0.2, 0.7]);
  examples.forEach(({ candidates }, id) => (candidates[1].kinds = [`shape:${id}`]));
  examples.forEach(({ candidates }) => (candidates[0].kinds = []));
  expect(learn(examples).heldBack.gain).toBe(0);
});

test('a part that makes held-back posts worse is dropped, and the others stay', () => {
  const trials = site([0.7, 0.2]).map((example) => ({
    example,
    corrections: new Map(PARTS.map((part) => [part, part === 'length' ? [0, 1] : [0, 0]])),
  }));
  expect(harmlessParts(trials)).toEqual(PARTS.filter((part) => part !== 'length'));
});

test('only words of several posts are kept', () => {
  expect(countHabits(site([0, 0])).words).toEqual(
    new Map([
      ['boat', { posts: 20, titles: 0, expected: 10, added: 0 }],
      ['how', { posts: 0, titles: 0, expected: 0, added: 20 }],
    ]),
  );
});

test.each([
  [['How to patch a sail', 'Why we glue', 'How to Patch a Sail'], 'sentence'],
  [['Patch a Sail With Glue', 'How to Patch a Sail'], 'ap'],
  [['Patch a Sail with Glue', 'How to Patch a Sail', 'Why We Glue'], 'chicago'],
  [['How to patch a sail', 'How to Patch a Sail'], undefined],
  [['Tidewater 2.0'], undefined],
])('the casing of %j is %s', (titles, casing) => {
  expect(usualCasing(titles.map((title, id) => example(id, [], title)))).toBe(casing);
});
