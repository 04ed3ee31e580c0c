import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { readModel } from '../../server/cli/models';
import { decode } from '../../server/headline/decoder';
import { paperHeadlines } from '../../server/headline/paper/headlines';
import { loadPaperModel, TAG_COUNT } from '../../server/headline/paper/model';
import { PERIOD, readPassage, readTitlePassage } from '../../server/headline/paper/passage';
import { buildLattice, sumSignals } from '../../server/headline/paper/score';
import { createContext, NO_TOKEN, SIGNALS, wordBigram } from '../../server/headline/paper/signals';
import { reduceArticle } from '../../server/headline/paper/textrank';
import { createAnalyser } from '../../server/language/analyser';
import { readMarkdown } from '../../server/markdown/read';
import { runToEnd } from '../../server/steps';
import { LEARNER_NAMES } from '../../server/training/learners';
import { Counter } from '../../server/training/paper/counter';
import { trainPaperModels } from '../../server/training/paper/train';
import { STORIES } from '../training/stories';

const language = readModel('language');
const analyser = createAnalyser(language);
const shipped = loadPaperModel(readModel('paper'));
const read = (text) => runToEnd(analyser.read(runToEnd(readMarkdown(text)).blocks));
const contextOf = (text, { statistics } = shipped) =>
  createContext(readPassage(read(text), analyser).passage, statistics);
const named = (sum) => Object.fromEntries(SIGNALS.map((signal, index) => [signal, sum[index]]));

describe('the signals', () => {
  // The0 mayor1 of2 New3 York4 opened5 a6 bridge7 .8 The9 bridge10 leaks11 .12
  const context = contextOf('The mayor of New York opened a bridge. The bridge leaks!');

  test.each([
    [[1, 5, 7, 8], { root: 1, headOfLast: 1, childOfLast: 1, siblingOfLast: 1, otherSentence: 0, bias: 4 }],
    [[1, 3, 4, 5], { descendantOfLast: 1, ancestorOfLast: 1, location: 2, nameContinued: 1, nameCut: 0 }],
    [[3, 5], { nameCut: 1, nameContinued: 0 }],
    [[4, 5], { nameCut: 1 }],
    [[7, 10], { otherSentence: 1, keywordRepeated: 1, keywordTop3: 2 }],
    [[0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12], { short: 7, long: 2, bias: 12 }],
  ])('of tokens %j', (tokens, expected) => {
    expect(named(sumSignals(context, tokens))).toMatchObject(expected);
  });

  test('are the same 23 in the lattice as in training, whatever the weights', () => {
    const story = contextOf(STORIES[0].body);
    const property = fc.property(
      fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 23, maxLength: 23 }),
      (list) => {
        const paths = decode(buildLattice(story, Float64Array.from(list)));
        expect(paths.map(({ tokens }) => tokens.length)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
        for (const { tokens, score } of paths) {
          expect(tokens.findIndex((token) => story.passage.words[token] === PERIOD)).toBe(tokens.length - 1);
          expect(sumSignals(story, tokens).reduce((sum, value, k) => sum + value * list[k], 0)).toBeCloseTo(score, 2);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 25 });
  });

  test('of an inserted title in capitals are those of the same words in the article', () => {
    const article = read('The mayor of New York opened a bridge. The bridge leaks!');
    const title = readTitlePassage('THE MAYOR OF NEW YORK OPENED A BRIDGE', article, analyser);
    const tokens = [...title.words.keys()];
    const inserted = createContext(title, shipped.statistics, context.passage);
    expect(named(sumSignals(inserted, tokens))).toEqual(named(sumSignals(context, tokens)));
  });
});

describe('TextRank', () => {
  const textOf = (sentences) => sentences.map(({ tokens }) => tokens.map(({ text }) => text).join(' '));
  const aside = 'Penguins enjoy cold baths.';

  test('leaves a short article whole', () => {
    const { sentences } = read(`${aside} ${STORIES[0].body}`);
    expect(reduceArticle(sentences)).toEqual(sentences);
  });

  test('keeps 300 tokens of a long one in order, and drops what is off the subject', () => {
    const kept = reduceArticle(read([aside, ...STORIES.slice(0, 8).map(({ body }) => body)].join(' ')).sentences);
    const size = kept.flatMap(({ tokens }) => tokens).length;
    expect(size).toBeGreaterThan(280);
    expect(size).toBeLessThanOrEqual(300);
    expect(kept.map(({ index }) => index)).toEqual(kept.map(({ index }) => index).sort((a, b) => a - b));
    expect(textOf(kept).join()).not.toContain('Penguins');
  });
});

describe('paperHeadlines', () => {
  test('gives different headlines, without symbols or the closing period', () => {
    const text = `"Will the ferry run at night?" asked the mayor (again), on Monday. ${STORIES[0].body}`;
    const headlines = paperHeadlines(read(text), analyser, shipped, 3);
    expect(new Set(headlines).size).toBe(3);
    for (const headline of headlines) expect(headline).toMatch(/^[A-Z\d]\w*(?: \w+){0,13}$/);
  });

  test.each(['', '?!', '```\ncode\n```'])('has nothing to say about %j', (text) => {
    expect(paperHeadlines(read(text), analyser, shipped)).toEqual([]);
  });
});

describe('training', () => {
  const [unseen, ...corpus] = STORIES;
  let models;
  beforeAll(async () => {
    models = (await trainPaperModels(corpus, LEARNER_NAMES, { language, epochs: 3, threads: 1 })).map(loadPaperModel);
  });

  test.each(LEARNER_NAMES)('teaches %s to title an unseen story', (name) => {
    expect(paperHeadlines(read(unseen.body), analyser, models[LEARNER_NAMES.indexOf(name)])).toEqual([unseen.title]);
  });

  test('gives language models whose chances add up to 1', () => {
    const everyWord = [...new Set(corpus.flatMap(({ title }) => title.split(' ')))].join(' ');
    const context = contextOf(everyWord, models[0]);
    const tokens = [...context.passage.words.keys()];
    for (const last of [NO_TOKEN, ...tokens]) {
      expect(tokens.reduce((sum, token) => sum + Math.exp(wordBigram(context, last, token)), 0)).toBeCloseTo(1, 4);
    }
    const { tagTrigram } = models[0].statistics;
    for (let row = 0; row < tagTrigram.length; row += TAG_COUNT) {
      expect(tagTrigram.subarray(row, row + TAG_COUNT).reduce((sum, log) => sum + Math.exp(log), 0)).toBeCloseTo(1, 4);
    }
  });

  test('counts common words exactly in a counter too small for the rare ones', () => {
    const counter = new Counter(20);
    for (let rare = 1; rare <= 1000; rare++) [rare, 0].forEach((key) => counter.add(key));
    expect(counter.commonest(Infinity, 1).size).toBeLessThanOrEqual(20);
    expect([...counter.commonest(Infinity, 2)]).toEqual([[0, 1000]]);
  });
});
