import { describe, expect, test } from 'vitest';
import { wordingsFor } from './helpers';

describe('a long sentence still gives its plain headline', () => {
  test.each([
    [
      'a time before the verb',
      'A storm yesterday afternoon damaged the ferry terminal on Skerry Island.',
      'storm damages ferry terminal',
    ],
    [
      'a subject that hides the main verb',
      'Islanders living near the site of a leak of diesel are preparing to sue a ferry company.',
      'islanders prepare to sue ferry company',
    ],
    [
      'a phrase before the subject',
      'After a long meeting in Port Ansel, the harbour board approved a night ferry.',
      'harbour board approves night ferry',
    ],
    [
      'a speaker after the claim',
      'A storm damaged the ferry terminal, harbour officials said.',
      'storm reportedly damages ferry terminal',
    ],
    [
      'a clause that the sentence grants',
      'The terminal was quiet because the harbour board moved the night ferry.',
      'harbour board moves night ferry',
    ],
    [
      'what a named thing does',
      'Tideway is a small library that predicts tides for any harbour.',
      'tideway predicts tides for any harbour',
    ],
    ['an invitation', "Let's use Tideway to predict the spring tides.", 'using tideway to predict the spring tides'],
    [
      'an owner outside the headline',
      'Sailors can check tide tables in their browser.',
      'checking tide tables in the browser',
    ],
  ])('%s', (_, sentence, headline) => expect(wordingsFor(sentence)).toContain(headline));
});

describe('no headline', () => {
  test.each([
    ['opens with a "that" that points outside it', 'That sort is now stable in Tideway.', /^(?:that )?sort is/],
    ['inflects a name', 'Today I released sway 0.11 for Wayland desktops.', /swaying/],
    [
      'keeps a word of a title without its noun',
      'Former deputy harbour master Ann Lee died.',
      /^former (?:deputy )?(?:ann|lee)/,
    ],
    ['repeats a word', 'We rebuilt the the night ferry timetable.', /the the/],
    [
      'has an "it" for an absent speaker',
      'Norland Ferries announced that it will buy a second boat.',
      /^announcing.*\bit\b/,
    ],
    [
      'splits a term of the article',
      'We trained a random forest model. A random forest is quick. The random forest predicts tides.',
      /(?<!random )forest/,
    ],
    ['splits "due to"', 'The ferry terminal was closed due to a winter storm.', /due(?! to)/],
    ['makes a rule of "these"', 'These ferries leak diesel into the harbour.', /^ferries leak/],
    [
      'loses a condition before the subject',
      'With no ferry, the island would lose its workers.',
      /^(?:the )?island would/,
    ],
  ])('%s', (_, sentence, fault) => {
    const wordings = wordingsFor(sentence);
    expect(wordings.length).toBeGreaterThan(0);
    expect(wordings.filter((text) => fault.test(text))).toEqual([]);
  });
});

test.each([
  [
    'The Norland Harbour Authority (NHA) has approved a night ferry to Skerry Island.',
    'nha approves night ferry to skerry island',
  ],
  ['The harbour master of Iceland died at the age of 91.', 'iceland harbour master dies at 91'],
  ['The storm damaged more than 40 fishing boats.', 'storm damages over 40 fishing boats'],
])('%j is shortened', (sentence, headline) => expect(wordingsFor(sentence)).toContain(headline));

describe('a topic of the article is added', () => {
  const article =
    `I spent the winter predicting spring tides. It is easy in Tideway, and the charts in Tideway look good.
    Tideway reads tide tables. I like Tideway because it is small.`.replace(/\s+/g, ' ');

  test('with the preposition that the article uses, and no other', () => {
    const placed = wordingsFor(article).filter((text) => /^predicting spring tides \w+ tideway$/.test(text));
    expect(placed).toEqual(['predicting spring tides in tideway']);
  });

  test('as a label', () => expect(wordingsFor(article)).toContain('tideway: predicting spring tides'));
});
