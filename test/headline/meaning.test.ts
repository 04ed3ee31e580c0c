import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { candidatesFor, NIGHT_FERRY, wordingsFor } from './helpers';

const SUBJECTS = ['The harbour board', 'Norland Council', 'The new operator', 'A private company'];
const ACTS = [
  ['close', 'closed', 'the ferry terminal'],
  ['sell', 'sold', 'the old lighthouse'],
  ['raise', 'raised', 'ticket prices'],
  ['buy', 'bought', 'a second boat'],
];
const TAILS = ['', ' in the north of the island', ' after a long meeting', ' on Tuesday'];

/** Each gives a sentence, and what must stay in any headline that keeps its verb. */
const QUALIFIED = {
  negation: [
    (who, [verb, , what]) => [`${who} will not ${verb} ${what}`, /\bnot\b/],
    (who, [verb, , what]) => [`${who} didn't ${verb} ${what}`, /n't/],
    (who, [, past, what]) => [`${who} has never ${past} ${what}`, /never/],
    (who, [verb, , what]) => [`${who} will no longer ${verb} ${what}`, /no longer/],
    (who, [verb, , what]) => [`${who} refused to ${verb} ${what}`, /refus/],
    (who, [verb, , what]) => [`${who} decided not to ${verb} ${what}`, /\bnot\b/],
  ],
  hedge: [
    (who, [verb, , what]) => [`${who} may ${verb} ${what}`, /may/],
    (who, [verb, , what]) => [`${who} could ${verb} ${what}`, /could/],
    (who, [, past, what]) => [`${who} allegedly ${past} ${what}`, /allegedly/],
    (who, [verb, , what]) => [`${who} will probably ${verb} ${what}`, /probably/],
  ],
  condition: [
    (who, [verb, , what]) => [`${who} will ${verb} ${what} if the vote passes`, /\bif\b/],
    (who, [verb, , what]) => [`In the event of a strike, ${who.toLowerCase()} will ${verb} ${what}`, /event of/],
    (who, [verb, , what]) => [`${who} will ${verb} ${what} on condition that the vote passes`, /condition/],
    (who, [verb, , what]) => [`In theory, ${who.toLowerCase()} will ${verb} ${what}`, /theory/],
    (who, [verb, , what]) => [`Unless the vote passes, ${who.toLowerCase()} will ${verb} ${what}`, /unless/],
  ],
  attribution: [
    (who, [, past, what]) => [`${who} denies that the mayor ${past} ${what}`, /den[iy]/],
    (who, [, past, what]) => [`Critics claim that ${who.toLowerCase()} ${past} ${what}`, /claim/],
    (who, [, past, what]) => [`${who} ${past} ${what}, according to a union`, /reportedly|according/],
    (who, [, past, what]) => [`${who} ${past} ${what}, a union said`, /reportedly|sa(?:id|ys)/],
    (who, [, past, what]) => [`According to a union, ${who.toLowerCase()} ${past} ${what}`, /reportedly|according/],
    (who, [, past, what]) => [`A union said that ${who.toLowerCase()} ${past} ${what}`, /reportedly|sa(?:id|ys|ying)/],
    (who, [, past, what]) => [`${who} said that it ${past} ${what}`, /reportedly|sa(?:id|ys|ying)/],
    (who, [, past, what]) => [`Myth: ${who.toLowerCase()} ${past} ${what}`, /myth/],
  ],
};

describe.each(Object.entries(QUALIFIED))('a headline that keeps the claim keeps its %s', (_, templates) => {
  test('for any subject, act and ending', () => {
    const inputs = [templates, SUBJECTS, ACTS, TAILS].map((choices) => fc.constantFrom(...choices));
    let checked = 0;
    fc.assert(
      fc.property(...inputs, (template, who, [verb, past, what], tail) => {
        const [sentence, qualifier] = template(who, [verb, past, what + tail]);
        for (const { words, text } of candidatesFor(`${sentence}.`)) {
          if (!words.some(({ lemma }) => lemma === verb)) continue;
          expect(text.toLowerCase()).toMatch(qualifier);
          checked++;
        }
      }),
      { seed: 3, numRuns: 120 },
    );
    expect(checked).toBeGreaterThan(20);
  });
});

test('someone cleared of an act is not said to have done it', () => {
  const claims = wordingsFor('The ferry captain was cleared of stealing fuel from the harbour.').filter((text) =>
    /steal/.test(text),
  );
  expect(claims).toContain('ferry captain cleared of stealing fuel');
  expect(claims.filter((text) => !text.includes('cleared of'))).toEqual([]);
});

test('a subject is never joined to the verb of another sentence', () => {
  const sentences = fc.shuffledSubarray(
    ACTS.map((act, at) => [SUBJECTS[at], act]),
    { minLength: 2 },
  );
  fc.assert(
    fc.property(sentences, (chosen) => {
      const statements = candidatesFor(
        chosen.map(([who, [, past, what]]) => `${who} ${past} ${what}.`).join(' '),
      ).filter(({ draft }) => draft.frame.kind === 'clause');
      expect(statements.length).toBeGreaterThan(0);
      for (const { words } of statements) {
        const [who] = chosen.find(([, [verb]]) => words.some(({ lemma }) => lemma === verb));
        expect(words.map(({ text }) => text)).toContain(who.split(' ').at(-1));
      }
    }),
    { seed: 4, numRuns: 20 },
  );
});

test('every name and number comes from the article', () => {
  const names = fc.constantFrom('Skerry', 'Port Ansel', 'Holm Point', 'Tideway 2.1');
  fc.assert(
    fc.property(names, fc.integer({ min: 2, max: 9999 }), (name, number) => {
      const article = NIGHT_FERRY.replaceAll('Skerry Island', name).replace('forty', String(number));
      const facts = candidatesFor(article).flatMap(({ words }) => words.filter(({ tag }) => /^(?:NNP|CD)/.test(tag)));
      expect(facts.length).toBeGreaterThan(0);
      for (const { lower } of facts) expect(article.toLowerCase()).toContain(lower);
    }),
    { seed: 5, numRuns: 12 },
  );
});

test('a list counts the numbered sections, and needs them', () => {
  const article = (...headings) =>
    `Here are some tips for packing a bicycle.\n\n${headings.map((heading) => `## ${heading}\n\nPacking takes time.\n\n`).join('')}`;
  expect(wordingsFor(article('1. Pedals', '2. Wheels', '3. Saddle'))).toContain('3 tips for packing a bicycle');
  expect(wordingsFor(article('1. Pedals', '2. Wheels', '4. Saddle')).filter((text) => /^\d+ tips/.test(text))).toEqual(
    [],
  );
});

test('no headline is stitched across a formula', () => {
  const wordings = wordingsFor('Harbour depth $d \\in [2,9]$ varies with the tide. Ferry fares run from $5 to $9.');
  expect(wordings.filter((text) => /depth.*var/.test(text))).toEqual([]);
  expect(wordings).toContain('ferry fares run from $5 to $9');
});
