import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse, NIGHT_FERRY, outcomeOf, textsOf } from './helpers';

const BODY = NIGHT_FERRY.slice(NIGHT_FERRY.indexOf('The harbour'));

test('the suggestions are distinct, best first, and about the article', () => {
  const headlines = analyse(NIGHT_FERRY).headlines();
  expect(headlines[0].text).toMatch(/night ferry/i);
  expect(new Set(headlines.map(({ text }) => text)).size).toBe(5);
  expect(headlines.map(({ score }) => score)).toEqual(headlines.map(({ score }) => score).sort((a, b) => b - a));
  for (const { text, sources } of headlines) {
    expect(
      sources.some(({ start, end }) => text.toLowerCase().includes(NIGHT_FERRY.slice(start, end).toLowerCase())),
    ).toBe(true);
  }
});

describe('steering', () => {
  test.each([20, 35, 60])('at most %i characters', (maxLength) => {
    const texts = textsOf(BODY, { maxLength });
    expect(texts.length).toBeGreaterThan(0);
    expect(texts.filter((text) => text.length > maxLength)).toEqual([]);
  });

  test.each([
    [{ required: ['water taxi'] }, /water taxi/i],
    [{ required: ['board', 'Skerry'] }, /board.*Skerry/i],
    [{ banned: ['ferry'] }, /^(?!.*ferry)/i],
    [{ banned: ['night ferry'], required: ['ferry'] }, /(?<!night )ferry/i],
    [{ shape: 'gerund' }, /^\w+ing /],
  ])('%j', (options, pattern) => {
    const texts = textsOf(BODY, options);
    expect(texts.length).toBeGreaterThan(0);
    for (const text of texts) expect(text).toMatch(pattern);
  });

  test('a word that the article lacks gives nothing', () =>
    expect(textsOf(BODY, { required: ['zeppelin'] })).toEqual([]));
});

test('the title sets the casing and nothing else', () => {
  const [plain, titleCase] = ['A boat after dark', 'A Summer Boat For The Island'].map((title) =>
    textsOf(`# ${title}\n\n${BODY}`),
  );
  expect(plain).toEqual(textsOf(BODY));
  expect(titleCase[0]).toMatch(/Night Ferry/);
  expect(titleCase.map((text) => text.toLowerCase())).toEqual(plain.map((text) => text.toLowerCase()));
});

test('how a file is saved, and blocks that are not prose, change no suggestion', () => {
  const changes = [
    (text) => `\uFEFF${text}`,
    (text) => text.replaceAll("'", '’'),
    (text) => text.replace(/(?<=[a-z,])\n(?=[a-z])/g, ' '),
    (text) => text.replace('\n\nUntil', '\n\n```js\nconst zeppelin = 1;\n```\n\nUntil'),
    (text) => text.replace('\n\n##', '\n\n$$\nx^2\n$$\n\n{% include map.html %}\n\n##'),
    (text) => text.replaceAll('\n', '\r\n'),
  ];
  const summary = (text) => [
    analyse(text)
      .headlines()
      .map(({ text, score }) => [text, score]),
    analyse(text).keywords(),
  ];
  fc.assert(
    fc.property(fc.subarray(changes), (chosen) => {
      expect(summary(chosen.reduce((text, change) => change(text), BODY))).toEqual(summary(BODY));
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('no text makes the core throw, or changes a later result', () => {
  const before = analyse(BODY).headlines();
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...BODY.split(/\s+/)), weight: 8 },
    { arbitrary: fc.constantFrom(...'()[]":;—?/-,*`#\n'), weight: 2 },
    { arbitrary: fc.string({ unit: 'binary', maxLength: 4 }), weight: 1 },
  );
  fc.assert(
    fc.property(fc.array(piece, { minLength: 50, maxLength: 120 }), fc.string({ unit: 'binary' }), (pieces, title) => {
      const outcome = outcomeOf(pieces.join(' '));
      if ('reason' in outcome) return;
      for (const { score } of [...outcome.headlines(), outcome.scoreTitle(title)])
        expect(score >= 0 && score <= 100).toBe(true);
      outcome.description();
    }),
    { seed: 2, numRuns: 200 },
  );
  expect(analyse(BODY).headlines()).toEqual(before);
});

test.each([
  ['', /no prose/],
  ['The ferry left early, and we were not on it.', /30 words of prose, and there are 10/],
  ['Die Fähre legt jeden Abend um sechs Uhr ab und bringt die Arbeiter nach Hause. '.repeat(4), /English/],
])('%j is refused with its reason', (text, reason) => expect(outcomeOf(text).reason).toMatch(reason));

describe("scoring the writer's title", () => {
  const analysis = analyse(BODY);

  test('a fitting title beats a foreign one and its own words shuffled', () => {
    const [own, foreign, shuffled] = [
      'A night ferry for Skerry Island',
      'Ten tips for sourdough bread',
      'for ferry Island a Skerry night',
    ].map((title) => analysis.scoreTitle(title));
    expect(own.score).toBeGreaterThan(Math.max(foreign.score, shuffled.score));
    expect([own.missesSubject, foreign.missesSubject]).toEqual([false, true]);
    expect(foreign.unusedWords).toEqual(expect.arrayContaining(['sourdough', 'bread']));
    expect([own.reads, shuffled.reads]).toEqual(['naturally', 'awkwardly']);
  });

  test('keywords count as covered through possessives and punctuation', () => {
    expect(analysis.scoreTitle('Skerry Island’s night ferry… explained').coveredKeywords).toContain('night ferry');
  });

  test('an accepted suggestion keeps its score', () => {
    for (const { text, score } of analysis.headlines()) expect(analysis.scoreTitle(text).score).toBe(score);
  });
});

test('the description is a whole sentence of the article', () => {
  expect(analyse(BODY).description()).toBe(
    "The harbour board has approved a night ferry to Skerry Island, ending a ten-year campaign by the island's shift workers.",
  );
});
