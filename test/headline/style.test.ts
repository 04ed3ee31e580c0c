import { describe, expect, test } from 'vitest';
import { applyCasing, casingOf } from '../../server/headline/style/casing';
import { gerundOf, indefiniteArticle, presentOf } from '../../server/headline/style/inflect';
import { added } from '../../server/headline/style/words';
import { wordingsFor } from './helpers';

describe('headline style', () => {
  test.each([
    ['The council has approved a new bridge.', 'council approves new bridge'],
    ['The islanders rejected the plan on Tuesday.', 'islanders reject plan'],
    ['The council will close the old bridge.', 'council to close old bridge'],
    ['The old bridge was closed by the council.', 'old bridge closed by council'],
    ['The council announced that it will close the bridge.', 'council to close bridge'],
    ['The Island Ferry Authority (IFA) has raised its fares.', 'ifa raises fares'],
    ['In this post I will build a wooden canoe.', 'building a wooden canoe'],
    ['This guide shows how to repair a bicycle wheel.', 'how to repair a bicycle wheel'],
    ['This post explains why the tides change.', 'why the tides change'],
    ['We are happy to announce Tideway 2.0.', 'announcing tideway 2.0'],
    ['Tideway is a small library for tide tables.', 'tideway: a small library for tide tables'],
    ['Should the island have a bridge?', 'should the island have a bridge?'],
  ])('%s -> %s', (sentence, headline) => expect(wordingsFor(sentence)).toContain(headline));

  test.each([
    ['The mayor visited New York City in a real-time broadcast.', /york(?! city)|(?<!new )york|real(?!-time)/],
    ['The ferry carried at least 300 passengers.', /(?<!at least )300|300(?! passengers)/],
    ['She sold it to them after the storm.', /\b(?:she|it|them)\b/],
    ['I repaired a bicycle wheel in the garden.', /how to/],
    ['The ferry uses an unusual diesel engine.', /an diesel|a unusual/],
  ])('%s never gives %s', (sentence, fault) => {
    const wordings = wordingsFor(`${sentence} The harbour was quiet.`);
    expect(wordings.length).toBeGreaterThan(0);
    expect(wordings.filter((text) => fault.test(text))).toEqual([]);
  });
});

test('verbs inflect', () => {
  const gerunds =
    'running making tying seeing being fixing opening debugging committing editing offering panicking quitting re-running';
  expect(
    'run make tie see be fix open debug commit edit offer panic quit re-run'.split(' ').map(gerundOf).join(' '),
  ).toBe(gerunds);
  expect('try play go push have'.split(' ').map((verb) => presentOf(verb, false))).toEqual([
    'tries',
    'plays',
    'goes',
    'pushes',
    'has',
  ]);
});

test('the article goes by sound', () => {
  for (const word of ['hour', 'SSH', 'HTML', 'API', 'R', 'unusual', '8-bit', 'island'])
    expect(indefiniteArticle(word), word).toBe('an');
  for (const word of ['user', 'URL', 'European', 'NASA', 'one-off', 'REST', 'Rust', 'unit'])
    expect(indefiniteArticle(word), word).toBe('a');
});

describe('casing', () => {
  const words = added('iPhone/NNP tickets/NNS sync/VBP with/IN npm/NNP in/IN real-time/JJ mode/NN');
  test.each([
    ['sentence', 'iPhone tickets sync with npm in real-time mode'],
    ['ap', 'iPhone Tickets Sync With npm in Real-Time Mode'],
    ['chicago', 'iPhone Tickets Sync with npm in Real-Time Mode'],
  ])('%s', (casing, text) => expect(applyCasing(words, casing, ({ lower }) => lower === 'npm')).toBe(text));

  test.each([
    ['A Ferry With Beds', 'ap'],
    ['A Ferry with Beds', 'chicago'],
    ['A ferry to Oslo', 'sentence'],
    ['Visiting Oslo', undefined],
  ])('"%s" shows %s', (title, casing) => expect(casingOf([title], (word) => word !== 'oslo')).toBe(casing));
});
