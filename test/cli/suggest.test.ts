import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const EXAMPLE = 'examples/night-ferry.md';
const folder = mkdtempSync(join(tmpdir(), 'heads-suggest-'));
afterAll(() => rmSync(folder, { recursive: true }));

const suggest = (args, input?) =>
  spawnSync(process.execPath, ['dist/cli.js', 'suggest', ...args], { input, encoding: 'utf8' });
const reportsOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('--json prints one line for each file, in order', () => {
  const run = suggest(['--json', '--count', '2', '--keywords', '3', '--max-length', '40', EXAMPLE, '-'], 'Too short.');
  const [post, note] = reportsOf(run);
  expect(run.status).toBe(0);
  expect(post).toMatchObject({ file: EXAMPLE, title: 'Notes from Tuesday', titleScore: expect.any(Number) });
  expect(post.headlines.map(({ text }) => text.length <= 40)).toEqual([true, true]);
  expect(post.keywords.map(({ text }) => text)).toEqual(['night ferry', expect.any(String), expect.any(String)]);
  expect(note).toEqual({
    file: '-',
    title: null,
    titleScore: null,
    headlines: [],
    keywords: [],
    reason: expect.stringMatching(/30 words/),
  });
});

test('a bad file gets one line with its cause, and the others are still read', () => {
  const bad = [
    [join(folder, 'missing.md'), /no such file/],
    [folder, /directory/],
    [saved('latin1.md', Buffer.from('Caf\xe9 by the pier', 'latin1')), /not UTF-8/],
    [saved('zeros.md', Buffer.alloc(100)), /binary/],
    [saved('huge.md', 'a '.repeat(6e6)), /10 MB/],
  ];
  const run = suggest(['--json', ...bad.map(([file]) => file), EXAMPLE]);
  expect(run.status).toBe(1);
  expect(run.stderr.trim().split('\n')).toEqual(bad.map(([, cause]) => expect.stringMatching(cause)));
  expect(reportsOf(run).map(({ headlines }) => headlines.length > 0)).toEqual([...bad.map(() => false), true]);
});

test('terminal escapes in an article stay text', () => {
  const article = readFileSync(EXAMPLE, 'utf8').replace('Notes from Tuesday', '"\\e[2JNotes \\u202Efrom\\x9b"');
  const { stdout } = suggest([saved('escapes.md', article)]);
  expect(stdout).toContain('Notes');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202E]/u);
});

test('a template title has no score and no overlap', () => {
  const [report] = reportsOf(
    suggest(['--json', '-'], readFileSync(EXAMPLE, 'utf8').replace('Notes from Tuesday', '"{{ .Name }}"')),
  );
  expect(report.titleScore).toBeNull();
  expect(report.headlines[0]).not.toHaveProperty('rouge1');
});

test.each([
  ['damaged', (bytes) => bytes.fill(7, 5000, 5010), /headline model is damaged/],
  ['cut short', (bytes) => bytes.subarray(0, 9001), /headline model is damaged/],
  ['newer', (bytes) => bytes.fill(9, 4, 5), /format version 9.*update/],
])('a %s model gets a clear error', (_, spoil, message) => {
  saved('headline.model', spoil(readFileSync('models/headline.model')));
  expect(suggest(['--models', folder, EXAMPLE])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a bad option is named', () => {
  expect(suggest(['--count', 'five', EXAMPLE])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/--count.*whole number/),
  });
});
