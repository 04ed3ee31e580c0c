import { expect, test } from 'vitest';
import { analyser, tokensOf } from './helpers';

test.each([
  [
    'The council approved a night ferry of great size.',
    'det(council) nsubj(approved) root() det(ferry) compound(ferry) dobj(approved) prep(ferry) amod(size) pobj(of) punct(approved)',
  ],
  ['You should not call `if` twice', 'nsubj(call) aux(call) neg(call) root() dobj(call) advmod(call)'],
  ['The pier was closed by storms', 'det(pier) nsubjpass(closed) auxpass(closed) root() agent(closed) pobj(by)'],
  ['Tides', 'root()'],
  ['', ''],
])('parses "%s"', (text, expected) => {
  const tokens = tokensOf(text);
  const { heads, labels } = analyser.parse(tokens);
  expect(labels.map((label, i) => `${label}(${tokens[heads[i]]?.text ?? ''})`).join(' ')).toBe(expected);
});

test('finds people, places and organisations', () => {
  const tokens = tokensOf("Maria Lopez left the World Bank for New Zealand's coast.");
  expect(analyser.entities(tokens)).toEqual([
    { start: 0, end: 2, type: 'PER' },
    { start: 4, end: 6, type: 'ORG' },
    { start: 7, end: 9, type: 'LOC' },
  ]);
});

test('the parser is less sure of an ambiguous attachment than of a plain one', () => {
  const { confidence } = analyser.parse(tokensOf('She watched the man with the telescope.'));
  const [article, preposition] = [confidence[2], confidence[4]];
  expect(article).toBeGreaterThan(0.9);
  expect(preposition).toBeGreaterThanOrEqual(0.5);
  expect(preposition).toBeLessThan(article - 0.05);
});
