import { expect, test } from 'vitest';
import { parseStyle, printStyle } from '../../server/style/file';
import { stylePlaces } from '../../server/style/locate';
import { styleText } from '../site/posts';

test('a style reads back as it was, whatever its words, and however an editor saved it', () => {
  const use = { posts: 3, titles: 1, expected: 0.25, added: 2 };
  const style = {
    posts: 12,
    titleWords: 5.5,
    casing: 'ap' as const,
    tags: ['C#', 'a "quoted"\n}'],
    weights: new Map([['shapes.shape:how-to', -0.5]]),
    words: new Map(['constructor', '__proto__', 'ferri'].map((stem) => [stem, use])),
  };
  expect(parseStyle(printStyle(style))).toEqual(style);
  expect(parseStyle(`\uFEFF${printStyle(style).replaceAll('\n', '\r\n')}`)).toEqual(style);
  expect(parseStyle(printStyle({ ...style, words: new Map() })).words.size).toBe(0);
});

test.each([
  ['', /empty/],
  [styleText().slice(0, 40), /not valid JSON/],
  [`{\n<<<<<<< HEAD\n"posts": 1\n=======\n`, /merge conflict/],
  ['{"name": "site"}', /another kind/],
  ['null', /another kind/],
  [styleText({ version: 2, words: 'changed' }), /version 2, is newer/],
  [styleText({ weights: { 'length.words': 'much' } }), /"weights.length.words" is missing or invalid/],
  [styleText({ weights: { 'length.words': 1e308 } }), /"weights.length.words"/],
  [styleText({ titleWords: 0 }), /"titleWords"/],
  [styleText({ words: [['ferri', 1, 5, 0, 0]] }), /"words.0"/],
  [styleText({ words: [['ferri', 50, 0, 0, 0]] }), /more posts than there are/],
])('a bad file is refused with its cause: %#', (text, cause) => {
  expect(() => parseStyle(text)).toThrow(cause);
});

test('a style is sought from the article upward, on any file system', () => {
  expect(stylePlaces('file:///a/b%20c/post.md')).toEqual([
    'file:///a/b%20c/.heads-style',
    'file:///a/.heads-style',
    'file:///.heads-style',
  ]);
  expect(stylePlaces('vscode-vfs://github/post.md?ref=a/b')).toEqual(['vscode-vfs://github/.heads-style']);
  expect(stylePlaces('untitled:Untitled-1')).toEqual([]);
});
