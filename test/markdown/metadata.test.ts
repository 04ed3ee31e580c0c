import { expect, test } from 'vitest';
import { fieldEdit, pinSlugEdit } from '../../server/markdown/edit/fields';
import { tagsEdit } from '../../server/markdown/edit/tags';
import { slugOf } from '../../server/markdown/slug';
import { edited, read, slice } from './helpers';

const addTags = (before, words = ['Oslo', 'night ferry']) => edited(before, (document) => tagsEdit(document, words));

test.each([
  ['tags: [a, b] # c', 'tags: [a, b, Oslo, night ferry] # c'],
  ['tags: ["a","b"]', 'tags: ["a","b","Oslo","night ferry"]'],
  ["Tags: [ 'a' ]", "Tags: [ 'a', 'Oslo', 'night ferry' ]"],
  ['tags: [\n  a, # c\n]', 'tags: [\n  a, # c\n  Oslo,\n  night ferry,\n]'],
  ['tags: [\n  a # c\n]', 'tags: [\n  a, # c\n  Oslo,\n  night ferry\n]'],
  ['tags:\n  - a # c\nb: c', 'tags:\n  - a # c\n  - Oslo\n  - night ferry\nb: c'],
  ['tags:\n- "a"', 'tags:\n- "a"\n- "Oslo"\n- "night ferry"'],
  ['tags:\n  - a\n  -', 'tags:\n  - a\n  - Oslo\n  - night ferry'],
  ['tags: [oslo, Night-Ferry]', 'tags: [oslo, Night-Ferry]'],
  ['tags: []', 'tags: [Oslo, night ferry]'],
  ['tags:', 'tags: [Oslo, night ferry]'],
  ['tags: a', 'tags: [a, Oslo, night ferry]'],
  ['tags: a b', 'tags: a b Oslo night-ferry'],
  ['tags: a, oslo', 'tags: a, oslo, night ferry'],
  ['keywords: "a b"', 'keywords: "a b, Oslo, night ferry"'],
  ['tags: [a,', 'tags: [a,'],
  ['a:\n  tags: [b]', 'a:\n  tags: [b]\ntags: [Oslo, night ferry]'],
])('tags in YAML: %j', (before, after) => expect(addTags(`---\n${before}\n---\n`)).toBe(`---\n${after}\n---\n`));

test.each([
  ['# T\r\n', '---\r\ntags: [Oslo, night ferry]\r\n---\r\n\r\n# T\r\n'],
  ['---\r\ntags:\r\n- a\r\n---', '---\r\ntags:\r\n- a\r\n- Oslo\r\n- night ferry\r\n---'],
  ["+++\ntags = ['a']\n+++", "+++\ntags = ['a', 'Oslo', 'night ferry']\n+++"],
  ['+++\na = 1\n[b]\nc = 2\n+++', '+++\na = 1\ntags = ["Oslo", "night ferry"]\n[b]\nc = 2\n+++'],
  ['+++\n[taxonomies]\ntags = ["a"]\n+++', '+++\n[taxonomies]\ntags = ["a", "Oslo", "night ferry"]\n+++'],
  ['+++\n[taxonomies]\nb = []\n+++', '+++\n[taxonomies]\nb = []\ntags = ["Oslo", "night ferry"]\n+++'],
  ['{\n  "a": 1\n}\n', '{\n  "a": 1,\n  "tags": ["Oslo", "night ferry"]\n}\n'],
  ['Title: T\nTags: a\n\nText.', 'Title: T\nTags: a, Oslo, night ferry\n\nText.'],
  ['Title: T\n\nText.', 'Title: T\nTags: Oslo, night ferry\n\nText.'],
  ['---js\n{}\n---\n', '---js\n{}\n---\n'],
])('tags in %j', (before, after) => expect(addTags(before)).toBe(after));

test('a tag that YAML would misread is quoted', () => {
  expect(addTags('---\ntags: [a]\n---', ['no', '3.10', 'a, b'])).toBe('---\ntags: [a, "no", "3.10", "a, b"]\n---');
});

test('tags, description and slug are read with their places', () => {
  const text = '---\ntags: [a, "b c"]\nkeywords: d, e f\ndescription: >\n  Some\n  words\nslug: s\n---';
  const { tags, description, slug, frontMatter } = read(text);
  expect(tags.map((tag) => [tag.key, tag.text, slice(text, tag.span)])).toEqual([
    ['tags', 'a', 'a'],
    ['tags', 'b c', '"b c"'],
    ['keywords', 'd', 'd'],
    ['keywords', 'e f', 'e f'],
  ]);
  expect([description.text, slug.text, frontMatter.kind]).toEqual(['Some words', 's', 'yaml']);
});

test.each([
  ['---\ndraft: true\n---', true],
  ['---\ndraft: false\n---', false],
  ['---\npublished: false\n---', true],
  ['+++\ndraft = true\n+++', true],
  ['Title: T\nStatus: draft\n', true],
  ['# T', false],
])('%j is a draft: %s', (text, expected) => expect(read(text).isDraft).toBe(expected));

test.each([
  ["---\nDescription: 'Old'\n---", "---\nDescription: 'It left: early.'\n---"],
  ['---\na: |\n  b\n\n---', '---\na: |\n  b\ndescription: "It left: early."\n\n---'],
  ['Title: T\n\nText.', 'Title: T\nSummary: It left: early.\n\nText.'],
  ['\uFEFFText.', '\uFEFF---\ndescription: "It left: early."\n---\n\nText.'],
])('a description in %j', (before, after) => {
  expect(edited(before, (document) => fieldEdit(document, 'description', 'It left: early.'))).toBe(after);
});

test.each([
  ['Title: Node.js & Oslo’s café\n\nText.', 'Title: Node.js & Oslo’s café\nSlug: nodejs-oslos-cafe\n\nText.'],
  ['Title: T\nSlug: s\n', 'Title: T\nSlug: s\n'],
  ['---\ntitle: T\n---', '---\ntitle: T\n---'],
])('pinning the slug of %j', (before, after) => expect(edited(before, pinSlugEdit)).toBe(after));

test('a slug', () => {
  expect(slugOf('Tromsø’s café: Node.js 2.0, explained!')).toBe('tromsos-cafe-node-js-2-0-explained');
});

test('the gist is a field', () => {
  expect(edited('---\ntitle: T\n---\nText.', (document) => fieldEdit(document, 'gist', 'ferry Oslo'))).toBe(
    '---\ntitle: T\ngist: ferry Oslo\n---\nText.',
  );
});
