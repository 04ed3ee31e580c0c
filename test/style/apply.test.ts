import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Analysis } from '../../server/analysis';
import { loadEngine } from '../../server/cli/models';
import { readMarkdown } from '../../server/markdown/read';
import { runToEnd } from '../../server/steps';
import { styledMerits } from '../../server/style/apply';
import { parseStyle } from '../../server/style/file';
import { ARTICLE } from '../lsp/articles';
import { styleText, UNTITLED } from '../site/posts';

const engine = loadEngine();
const analyse = (text: string, fields?: object) =>
  runToEnd(
    engine.analyse(runToEnd(readMarkdown(text)), { style: fields && parseStyle(styleText(fields)) }),
  ) as Analysis;
const keywordsOf = (analysis: Analysis) => analysis.keywords(30).map(({ text }) => text);

const candidate = (usable: number, verdict = {}) => ({
  text: '',
  stems: [],
  kinds: [],
  merit: usable,
  verdict: { usable, overlap: 0, grammar: 1, informativeness: 0.7, unfaithful: -5, ...verdict },
});

test('a sound candidate can overtake the first', () => {
  expect(styledMerits([candidate(3), candidate(2.75)], [0, 2])).toEqual([3, 4.75]);
});

test.each([
  ['unusable', candidate(-1)],
  ['broken', candidate(2.75, { grammar: 0.4 })],
  ['untrue', candidate(2.75, { unfaithful: 0 })],
  ['vaguer', candidate(2.75, { informativeness: 0.55 })],
])('no correction lifts a candidate that is likely to be %s', (_, doubtful) => {
  expect(styledMerits([candidate(3), doubtful], [-4, 100])).toEqual([-1, doubtful.merit - 4]);
});

test('weights of features that no longer exist change nothing', () => {
  expect(analyse(ARTICLE, { weights: { 'shapes.form:gone': 9, later: 2 } }).headlines()).toEqual(
    analyse(ARTICLE).headlines(),
  );
});

test('a weight changes which headlines are chosen', () => {
  const wordsIn = (weight: number) =>
    analyse(UNTITLED, { weights: { 'length.words': weight } })
      .headlines()
      .flatMap(({ text }) => text.split(' ')).length;
  expect(wordsIn(100)).toBeGreaterThan(wordsIn(-100));
});

test('under any weights, scores are ordered, no higher than without a style, and the same once accepted', () => {
  const weight = fc.integer({ min: -20, max: 20 });
  const weights = fc.record({ 'length.words': weight, 'balance.salience': weight, 'shapes.shape:phrase': weight });
  const best = analyse(ARTICLE).headlines()[0].score;
  const holds = fc.property(weights, (weights) => {
    const analysis = analyse(ARTICLE, { weights });
    const headlines = analysis.headlines();
    const scores = headlines.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(scores.every((score) => Number.isInteger(score) && score >= 0 && score <= best)).toBe(true);
    expect(headlines.map(({ text }) => analysis.scoreTitle(text).score)).toEqual(scores);
  });
  fc.assert(holds, { seed: 1, numRuns: 15 });
});

test("the title's casing comes first, then the style's, then the headings'", () => {
  const first = (text: string, casing?: string) => analyse(text, casing && { casing }).headlines()[0].text;
  const withHeading = `${UNTITLED}\n## What the ladder costs\n`;
  expect(first(withHeading)).toContain('folding ladder');
  expect(first(withHeading, 'ap')).toContain('Folding Ladder');
  expect(first(withHeading.replace('date:', 'title: Notes about the ladder\ndate:'), 'ap')).toContain('folding ladder');
});

test("a word of every post is no keyword, the site's tags move up, and neither changes a headline", () => {
  const plain = analyse(UNTITLED);
  const styled = analyse(UNTITLED, { tags: ['Boats'], words: [['tidewat', 9, 0, 0, 0]] });
  const scoreOf = (analysis: Analysis) => analysis.keywords(30).find(({ text }) => text === 'boat')!.score;
  expect(keywordsOf(plain).slice(0, 3)).toContain('Tidewater');
  expect(keywordsOf(styled)).not.toContain('Tidewater');
  expect(plain.scoreTitle('Ladders').missedKeywords).toContain('Tidewater');
  expect(styled.scoreTitle('Ladders').missedKeywords).not.toContain('Tidewater');
  expect(scoreOf(styled)).toBeGreaterThan(scoreOf(plain));
  expect(styled.headlines()).toEqual(plain.headlines());
});
