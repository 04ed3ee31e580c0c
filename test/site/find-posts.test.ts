import { symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { findPosts } from '../../server/site/find-posts';
import { includedBy, isIncluded } from '../../server/site/includes';
import { siteWith } from './posts';

const siteOf = (names: string, more = {}) =>
  siteWith({ ...Object.fromEntries(names.split(' ').map((name) => [name, ''])), ...more });
const find = async (cwd: string, targets: string[], exclude?: string[]) =>
  (await findPosts({ targets, exclude, cwd })).map((path) => relative(cwd, path));

test('partials, packages, hidden folders and the papers of a repository are no posts', async () => {
  const pages = '_index.md _posts/a.markdown b.MDX security.md';
  const others = '_includes/c.md docs/_d.mdx partials/e.md node_modules/f/README.md .github/g.md LICENSE.md h.txt';
  expect(await find(siteOf(`${pages} ${others}`), ['.'])).toEqual(pages.split(' '));
});

test('.gitignore is honoured above and below the folder, for folders, globs and files alike', async () => {
  const root = siteOf('.git/HEAD blog/a.md blog/a.tmp.md blog/out/b.md blog/old/c.md blog/old/keep.tmp.md', {
    '.gitignore': '*.tmp.md\r\nout/\r\n',
    'blog/old/.gitignore': 'c.md\n!keep.tmp.md\n',
  });
  const blog = join(root, 'blog');
  for (const target of ['.', '**/*.md', '../blog/**', join(blog, '**/*.md')])
    expect(await find(blog, [target])).toEqual(['a.md', 'old/keep.tmp.md']);
  expect(await find(blog, ['a.md', 'a.tmp.md'])).toEqual(['a.md']);
});

test('.gitignore is honoured before there is a repository', async () => {
  expect(await find(siteOf('blog/a.md blog/b.md', { '.gitignore': 'b.md' }), ['blog'])).toEqual(['blog/a.md']);
});

test('an ignored folder that is named outright is read, under its own .gitignore', async () => {
  const root = siteOf('.git/HEAD tmp/blog/a.md tmp/blog/b.md', { '.gitignore': 'tmp/', 'tmp/blog/.gitignore': 'b.md' });
  for (const target of ['tmp', 'tmp/blog', 'tmp/**/*.md'])
    expect(await find(root, [target])).toEqual(['tmp/blog/a.md']);
  expect(await find(root, ['.', 'tmp/blog/a.md'])).toEqual([]);
});

test('excluded globs name files or folders, at any depth if they have no slash', async () => {
  const root = siteOf('a.md x/old/b.md x/c.de.md x/y/d.md z/y/e.md');
  expect(await find(root, ['.'], ['old/', '*.de.md', './x/y', ''])).toEqual(['a.md', 'z/y/e.md']);
});

test('names that look like globs are found, and a file is found once', async () => {
  const root = siteOf('[en](1)/[slug].md');
  symlinkSync('[slug].md', join(root, '[en](1)/alias.md'));
  symlinkSync('..', join(root, '[en](1)/loop'));
  symlinkSync('gone.md', join(root, 'broken.md'));
  expect(await find(root, ['.', '[en](1)', '[en](1)/[slug].md'])).toEqual(['[en](1)/[slug].md']);
});

test('a mistyped target is an error, not a clean result', async () => {
  const root = siteOf('a.md');
  await expect(find(root, ['pots'])).rejects.toThrow('no file or folder at pots');
  await expect(find(root, ['pots/*.md'])).rejects.toThrow('no Markdown files in pots/*.md');
});

test.each([
  '{% include_relative shared/note.md %}',
  '{{< include shared/note.md >}}',
  '{{% readfile file="/blog/shared/note.md" %}}',
  '{{#include ./shared/note.md}}',
  '--8<-- "blog/shared/note.md"',
  '<!--@include: ./shared/note.md-->',
  "import Note from '@site/blog/shared/note.md';",
])('%s embeds that file alone', (line) => {
  const included = new Set(includedBy('/site/blog/post.md', `Please include other.md or [this](other.md).\n${line}\n`));
  const files = ['/site/blog/shared/note.md', '/site/blog/note.md', '/site/blog/other.md'];
  expect(files.filter((file) => isIncluded(file, included))).toEqual([files[0]]);
});
