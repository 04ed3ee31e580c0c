import { describe, expect, test } from 'vitest';
import { lookUpStem, readGist } from '../../server/gist/gist';
import { runToEnd } from '../../server/steps';
import { FEATURES, makeStory, trainTree, withoutFeature } from '../../server/training/gist/doran/cases';
import { writeRuns } from '../../server/training/gist/doran/runs';
import { doranTables } from '../../server/training/gist/doran/tables';
import { makeExample } from '../../server/training/gist/examples';
import { buildLexicon, countSources } from '../../server/training/gist/lexicon';
import { keyphraseF1 } from '../../server/training/gist/measure';
import { foldOf, trainGist } from '../../server/training/gist/train';
import { analyser, articleOf, model } from './helpers';

const NOUNS = 'ferry bridge tunnel library museum harbour stadium market garden theatre clinic school'.split(' ');
const noun = (i) => NOUNS[i % NOUNS.length];
/** The repeated noun is the subject. */
const bodyOf = (i) =>
  `We saw a ${noun(i + 1)} near the ${noun(i)}. The ${noun(i)} is old. We left the ${noun(i)} at dusk.`;

function example(source, body, title) {
  const article = articleOf(body);
  return makeExample(source, article, [analyser.readTitle(title, article)], model.wordNet);
}
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const lexiconOf = (examples) => ({ lexicon: buildLexicon(countSources(examples)) });

describe('training', () => {
  test('learns what reaches titles', () => {
    const examples = times(300, (i) => example(`site ${i % 5}`, bodyOf(i), `The ${noun(i)}`));
    const trained = trainGist(examples, model.wordNet, 1).model;
    const { words } = runToEnd(readGist(articleOf(bodyOf(1)), trained, analyser));
    expect(words.get('bridg').salience).toBeGreaterThan(0.8);
    expect(words.get('tunnel').salience).toBeLessThan(0.2);
  });

  test("a word's target is the share of the article's titles that have it", () => {
    const article = articleOf(bodyOf(0));
    const titles = ['The ferry', 'An old ferry', 'A ferry at dusk', 'Ferries at dusk'];
    const read = titles.map((title) => analyser.readTitle(title, article));
    const { table, inTitle } = makeExample('site', article, read, model.wordNet);
    expect(['ferri', 'dusk', 'old', 'bridg'].map((stem) => inTitle[table.stems.indexOf(stem)])).toEqual([
      1, 0.5, 0.25, 0,
    ]);
  });

  test("a held-out lexicon has not seen its fold's titles", () => {
    const sources = ['a', 'b', 'c', 'd'];
    expect(new Set(sources.map(foldOf)).size).toBe(4);
    const examples = times(40, (i) => example(sources[i % 4], bodyOf(0), i % 4 === 0 ? 'At dusk' : 'The ferry'));
    const { heldOutLexicons } = trainGist(examples, model.wordNet, 1);
    const rate = (source) => lookUpStem({ lexicon: heldOutLexicons[foldOf(source)] }, 'dusk').titleRate;
    expect(rate('a')).toBeLessThan(0.02);
    expect(rate('b')).toBeGreaterThan(0.2);
  });

  test("a name that one source alone uses stays out, and a large source's habits are damped", () => {
    const large = times(200, () => example('large', 'Zorbix sells a ferry.', 'Zorbix ferry'));
    const small = times(20, (i) => example(`small ${i % 10}`, 'We took a ferry.', 'Home'));
    const lexicon = lexiconOf([...large, ...small]);
    expect(lookUpStem(lexicon, 'zorbix')).toEqual(lookUpStem(lexicon, 'unseen'));
    expect(lookUpStem(lexicon, 'ferri').titleRate).toBeLessThan(0.6);
  });

  test('keyphrases match after stemming, once each', () => {
    expect(keyphraseF1(['Night Ferries', 'night ferry', 'bridge'], ['night ferry', 'harbour'])).toBe(2 / 12);
  });
});

describe("Doran's system", () => {
  const resources = { analyser, wordNet: model.wordNet, lexicon: model.lexicon };
  const storyOf = (body, references) => makeStory({ article: articleOf(body), references }, resources);
  const stories = times(60, (i) => storyOf(bodyOf(i), [noun(i), `Old ${noun(i)}`]));
  const tree = trainTree(stories.flatMap(({ cases }) => cases));

  test('a case is a noun, verb or adjective, classed by the summaries that have it', () => {
    const { cases, terms } = storyOf('Ten night ferries sail slowly.', ['Ferry sails', 'Ferries', 'A ferry', 'Boats']);
    expect(cases.map(({ term, summaries, features }) => [terms.stems[term], summaries, ...features.slice(4)])).toEqual([
      ['night', 0, 1, 0, 0, 1],
      ['ferri', 3, 1, 0, 0, 1],
      ['sail', 1, 0, 1, 0, 0],
    ]);
  });

  test('run 131 has ten words in source order, which run 130 prunes to 75 bytes', () => {
    const text = `Parliamentary representatives interrogated telecommunications administrators. The administrators
      misrepresented infrastructure investments, and the administrators underestimated maintenance expenditure.`;
    const runs = writeRuns(storyOf(text, []), tree, resources);
    const places = runs[131].split(' ').map((word) => text.indexOf(word));
    expect(places).toHaveLength(10);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
    expect(runs[130].length).toBeLessThanOrEqual(75);
    expect(runs[130]).toContain('administrators');
  });

  test('only surnames stay', () => {
    const runs = writeRuns(storyOf('Police arrested the rebel leader Abdullah Ocalan.', []), tree, resources);
    expect(runs[131]).toBe('Police arrested rebel leader Ocalan');
  });

  test('run 132 reads from the sentence with most gist words', () => {
    const runs = writeRuns(
      storyOf('Gulls circled. We saw a ferry near the ferry stop. We left the ferry.', []),
      tree,
      resources,
    );
    expect(runs[132]).toMatch(/^saw ferry stop/);
  });

  test('the tables measure each run and each ablation', () => {
    const { table1, table5, classSizes } = doranTables(stories, stories.slice(0, 12), resources);
    expect(classSizes.slice(1)).toEqual([60, 60]);
    expect(table1[131][1]).toBe(1);
    expect(table5.map(({ removed }) => removed)).toEqual([null, ...FEATURES]);
    expect(table5[0]).toMatchObject({ recall: 1, precision: 1 });
    expect(withoutFeature(stories[0], 'tf').cases.every(({ features }) => features[0] === 0)).toBe(true);
  });
});
