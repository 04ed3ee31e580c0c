import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createHeads } from '../../server/library';

const ARTICLE = readFileSync('examples/night-ferry.md', 'utf8');
const heads = createHeads();

test('reads an article', () => {
  const article = heads.read(ARTICLE);
  expect(article.title).toBe('Notes from Tuesday');
  expect(article.keywords(1)[0].text).toBe('night ferry');
  expect(article.headlines({ count: 1, required: ['ferry'] })[0].text).toMatch(/ferry/i);
});

test('gives the reason when there is nothing to suggest', () => {
  expect(heads.read('')).toEqual({ reason: 'There is no prose to read.' });
});

test('retitles under the given key, and changes nothing else', () => {
  const retitled = createHeads({ titleKey: 'name' }).retitle('---\r\nname: Old # kept\r\n---\r\nText.', 'Ferry: new');
  expect(retitled).toBe('---\r\nname: "Ferry: new" # kept\r\n---\r\nText.');
});

test('does not pass off a text that it cannot read as retitled', () => {
  expect(() => heads.retitle('\0\0\0', 'Title')).toThrow(/binary/);
});

test('names the fault in a house style', () => {
  expect(() => createHeads({ style: '' })).toThrow('The house style cannot be used: it is empty.');
});
