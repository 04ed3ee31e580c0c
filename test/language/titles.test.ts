import { expect, test } from 'vitest';
import { analyser, read, sentencesOf, spaced } from './helpers';

const body = [
  'We took a new ferry to New York, then a new bus and a new train.',
  'The app is written in Rust and ships through npm to any iPhone in the US.',
];

test.each([
  ['Building A Better Ferry In Rust', 'Building a better ferry in Rust'],
  ['NEW FERRY REACHES NEW YORK', 'New ferry reaches New York'],
  ['IPHONE TICKETS SHIP THROUGH NPM', 'iPhone tickets ship through npm'],
  ['Why The GitHub API Needs Real-Time Data', 'Why the GitHub API needs real-time data'],
  ['What I Learned In London', 'What I learned in London'],
  ['NASA VISITS LONDON', 'NASA visits London'],
  ['Notes on the Harbour Trust and its boats', 'Notes on the Harbour Trust and its boats'],
  ['Oslo’s Night Ferry', "Oslo 's night ferry"],
  ['', ''],
])('%s', (title, natural) => expect(spaced(analyser.readTitle(title, read(...body)))).toBe(natural));

test('a title is tagged as words, not as one long name', () => {
  const tags = (title: string) => analyser.readTitle(title).map(({ tag }) => tag);
  expect(tags('Build A Faster Website')).toEqual(['VB', 'DT', 'JJR', 'NN']);
  expect(tags('WRITING TESTS FOR OLD CODE')).toEqual(['VBG', 'NNS', 'IN', 'JJ', 'NN']);
});

test('a heading takes its spelling from the body as it is now, and code keeps its own', () => {
  const heading = '# Removing Rust With `Brush`';
  expect(sentencesOf(heading, 'It is written in Rust.')[0]).toBe('Removing Rust with Brush');
  expect(sentencesOf(heading, 'The hull shows rust.')[0]).toBe('Removing rust with Brush');
});

test.each([
  ['Palestinian officials met on Monday.', 'Palestinian'],
  ['Peruvians voted on Monday.', 'Peruvians'],
  ['Exploding batteries grounded the fleet.', 'exploding'],
  ['Police closed the pier. We asked the Harbour Police why.', 'police'],
  ['Rust is fast. We wrote the app in Rust.', 'Rust'],
  ['New York has a new ferry.', 'New'],
  ['Real-time maps help.', 'real-time'],
  ['APIs change.', 'APIs'],
  ['The pier closed.', 'the'],
  ['I left.', 'I'],
])('the first word of "%s" is spelt %s inside a sentence', (text, expected) => {
  const article = read(text);
  expect(analyser.naturalSpelling(article.sentences[0].tokens[0], article)).toBe(expected);
});
