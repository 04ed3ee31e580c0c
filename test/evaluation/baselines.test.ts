import { describe, expect, test } from 'vitest';
import { readModel } from '../../server/cli/models';
import { createAnalyser } from '../../server/language/analyser';
import { readMarkdown } from '../../server/markdown/read';
import { runToEnd } from '../../server/steps';
import { hmmHeadline, learnStoryModel } from '../../server/training/baselines/hmm';
import { topKeywords } from '../../server/training/baselines/keywords';
import { firstTokens, lead } from '../../server/training/baselines/lead';
import { shortestPath } from '../../server/training/baselines/shortest-path';
import { buildWordGraph, edgeWeight } from '../../server/training/baselines/word-graph';
import { paperExamples } from '../../server/training/paper/example';
import { gatherStatistics } from '../../server/training/paper/statistics';

const language = readModel('language');
const analyser = createAnalyser(language);
const blocksOf = (text) => runToEnd(readMarkdown(text)).blocks;
const read = (text) => runToEnd(analyser.read(blocksOf(text)));
const spelt = (tokens) => tokens.map(({ text }) => text).join(' ');

const STORY = 'The council said on Monday that it approves the ferry, and the mayor said that it was time.';
const example = paperExamples(language)({ id: '', source: '', title: 'Council approves ferry', body: STORY });
const statistics = await gatherStatistics(async function* () {
  yield* Array(50).fill(example);
});

test('the lead is the running text as written; the chunked first sentence has no symbols', () => {
  expect(lead(blocksOf('## Intro\n\nWell, *boats* sail.\n\nGulls fly.'), 4)).toBe('Well, boats sail. Gulls');
  expect(lead(blocksOf('Boats sail at night.'), 1, 12)).toBe('Boats sail a');
  expect(spelt(firstTokens(read('Well, boats sail. Gulls fly.'), 4))).toBe('Well boats sail Gulls');
});

test('keywords are ranked by TF-IDF, one for each stem', () => {
  const article = read('The ferry and the ferry and the ferry passed a lighthouse. Lighthouses attract the gulls.');
  expect(spelt(topKeywords(article, statistics, 1))).toBe('lighthouse');
  expect(spelt(topKeywords(article, statistics, 9))).toBe('lighthouse passed attract gulls ferry');
});

describe('the HMM', async () => {
  const hmm = { analyser, statistics, story: await learnStoryModel(Array(50).fill(read(STORY))) };

  test('skips the words that belong to stories rather than headlines', () => {
    const article = read('The council said that it approves the ferry on Monday.');
    expect(spelt(hmmHeadline(article, hmm, 3))).toBe('council approves ferry');
  });

  test('gives what words there are', () => {
    expect(spelt(hmmHeadline(read('Boats sail.'), hmm, 8))).toBe('Boats sail');
    expect(hmmHeadline(read(''), hmm, 8)).toEqual([]);
  });
});

describe('the word graph', () => {
  test("weighs an edge by Filippova's formula", () => {
    const { start } = buildWordGraph(read('Sailors love boats. Sailors love old boats.'));
    const [sailors] = start.next;
    const [love] = sailors.next;
    const [boats, old] = love.next;
    expect(edgeWeight(love, boats)).toBeCloseTo((2 + 2) / (1 + 1 / 2) / (2 * 2));
    expect(edgeWeight(love, old)).toBeCloseTo((2 + 1) / 1 / (2 * 1));
  });

  test('fuses sentences at the words they share, into the lightest path that is long enough', () => {
    const article = read('Sailors love boats with tall white sails. Many old tired sailors love boats.');
    expect(spelt(shortestPath(article, 3))).toBe('Sailors love boats');
    expect(spelt(shortestPath(article, 8))).toBe('Many old tired Sailors love boats with tall white sails');
  });

  test('settles for the longest path in a short article', () => {
    expect(spelt(shortestPath(read('Go. Gulls eat fish.'), 8))).toBe('Gulls eat fish');
    expect(shortestPath(read(''), 8)).toEqual([]);
  });
});
