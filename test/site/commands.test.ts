import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BODY, GERMAN } from '../lsp/articles';
import { heads, JOBS, jsonLines, postOf, POSTS, siteWith, styleText, UNTITLED } from './posts';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

test('learn writes a style from the published posts, and suggest finds the nearest one', () => {
  const published = Object.fromEntries(Object.entries(POSTS).map(([name, text]) => [`blog/${name}`, text]));
  const root = siteWith({
    ...published,
    'blog/draft.md': postOf(JOBS[0], 'title: Secret\ndraft: true\ntags: [secret]'),
    'blog/_drafts/next.md': postOf(JOBS[0], 'title: Secret\ntags: [secret]'),
    'blog/ignored.md': postOf(JOBS[0], 'title: Secret\ntags: [secret]'),
    'blog/latin1.md': Buffer.from('Caf\xe9', 'latin1'),
    'blog/2026/new.md': UNTITLED,
    'notes/new.md': UNTITLED,
    '.gitignore': 'ignored.md',
    '.heads-style': styleText({ casing: 'sentence' }),
  });
  const run = heads(root, 'learn', 'blog');
  expect(run.stdout).toMatch(
    /Left out blog.latin1.md: not UTF-8.*\nLearned from 10 posts. On held-back posts, ROUGE-1 F/,
  );
  expect(run.stdout).toMatch(/Casing: +Title Case/);
  const style = JSON.parse(read(root, 'blog/.heads-style'));
  expect(style).toMatchObject({ version: 1, posts: 10, titleWords: 6, casing: 'ap', tags: ['boat'] });
  expect(style.words.filter(([stem]) => /\s|secret|rudder/.test(stem))).toEqual([]);

  const [near, far] = jsonLines(heads(root, 'suggest', '--json', 'blog/2026/new.md', 'notes/new.md'));
  expect(near.headlines[0].text).toContain('Folding Ladder');
  expect(far.headlines[0].text).toContain('folding ladder');
  const [named] = jsonLines(heads(root, 'suggest', '--json', '--style', 'blog/.heads-style', 'notes/new.md'));
  expect(named.headlines).toEqual(near.headlines);
});

test('a newer style is named as the cause, and replaced only by force', () => {
  const newer = styleText({ version: 7 });
  const root = siteWith({ ...POSTS, '.heads-style': newer });
  for (const args of [['learn', '.'], ['suggest', 'paint.md'], ['check']])
    expect(heads(root, ...args)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/heads-style.*version 7, is newer/),
    });
  expect(read(root, '.heads-style')).toBe(newer);
  expect(heads(root, 'learn', '.', '--force').status).toBe(0);
  expect(JSON.parse(read(root, '.heads-style')).version).toBe(1);
});

test('too few posts are refused, and nothing is written', () => {
  const root = siteWith({ 'a.md': POSTS['paint.md'], 'b.md': GERMAN });
  expect(heads(root, 'learn', '.', '--out', 'style').stderr).toMatch(/needs 5 .* found 1\./);
  expect(existsSync(join(root, 'style'))).toBe(false);
});

const FLAWED = {
  'fine.md': `${POSTS['paint.md']}\n{% include_relative note.md %}\n`,
  'note.md': BODY,
  'template.md': postOf(JOBS[0], 'title: "{{ .Name }}"'),
  'german.md': GERMAN,
  'untitled.md': UNTITLED,
  'long.md': postOf(JOBS[2], 'title: How to splice a mooring rope in one afternoon with borrowed tools'),
  'off.md': `# Quarterly dividend tax for pension funds\n\n${BODY}`,
  'twin.md': POSTS['clean.md'],
  'old/twin.md': POSTS['clean.md'],
};

test('check finds each kind of problem, and the threshold sets the exit code', () => {
  const root = siteWith(FLAWED);
  const run = heads(root, 'check', '--json');
  const findings = jsonLines(run);
  expect(run.status).toBe(1);
  expect(Object.fromEntries(findings.map(({ file, line, problems }) => [`${file}:${line}`, problems[0].kind]))).toEqual(
    {
      'untitled.md:1': 'missing',
      'off.md:1': 'off-subject',
      'long.md:2': 'overlong',
      'twin.md:2': 'duplicate',
      'old/twin.md:2': 'duplicate',
    },
  );
  expect(findings.slice(0, 2).map(({ suggestion }) => suggestion.text)).toEqual([
    expect.stringContaining('ladder'),
    expect.stringContaining('orchard'),
  ]);

  const lenient = heads(
    root,
    'check',
    '**/*.md',
    '--github',
    '--exclude',
    'old',
    '--max-length',
    '70',
    '--max-flagged',
    '2',
  );
  expect(lenient.status).toBe(0);
  expect(lenient.stdout).toMatch(/^::warning file=untitled.md,line=1,.*Try: .*\n::warning file=off.md.*\n$/);
});

/** Untitled, with a headline in the top band. */
const RELEASE = `---
date: 2026-03-05
---

Today we are excited to announce Tidewater 2.0, a new release of our tide calculator. Tidewater 2.0 adds offline charts and starts twice as fast.

You can download Tidewater 2.0 now. Thanks to everyone who tested this release of Tidewater and reported bugs.
`;

test('--fix writes what --dry-run showed, and a file that is not UTF-8 is reported and left alone', () => {
  const latin1 = Buffer.from(`${RELEASE}Caf\xe9`, 'latin1');
  const root = siteWith({ 'a.md': RELEASE, 'b.md': latin1 });
  const dry = heads(root, 'check', '--fix', '--dry-run');
  const [, added] = /Would write a.md:2\n\+ (title: .*Tidewater.*)\n1 checked, 1 flagged/.exec(dry.stdout)!;
  expect(dry.stdout).toMatch(/│ a.md:1 +│ missing +│ → /);
  expect(read(root, 'a.md')).toBe(RELEASE);

  const run = heads(root, 'check', '--fix');
  expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/b.md: not UTF-8/) });
  expect(run.stdout).toContain('1 checked, 0 flagged, 1 fixed.');
  expect(read(root, 'a.md')).toBe(RELEASE.replace('date:', `${added}\ndate:`));
  expect(readFileSync(join(root, 'b.md'))).toEqual(latin1);
});
