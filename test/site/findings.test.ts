import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { annotationOf, readableReport } from '../../server/cli/check-report';
import { findingsOf } from '../../server/site/findings';
import { fixTitle } from '../../server/site/fix';
import { siteWith } from './posts';

const start = { line: 0, character: 0 };
const page = (file: string, title: string | null, score: number | null, more = {}) => ({
  ...{ file, title, score, length: title?.length ?? 0, missesSubject: false, start, end: start },
  suggestions: [
    { text: 'Night ferry', score: 90 },
    { text: `Ferry: ${file}`, score: 80 },
  ],
  ...more,
});
const find = (pages: ReturnType<typeof page>[], minScore?: number) =>
  findingsOf(pages, { maxLength: 20, minScore }, String);

test('findings come weakest first, and no suggestion makes a new duplicate', () => {
  const findings = find([
    page('fine', 'Night Ferry', 95),
    page('long', 'A title of 21 letters', 85),
    page('twin', 'Bob’s boat', 60),
    page('twin 2', "BOB'S BOAT.", null),
    page('off', 'Tax law', 5, { missesSubject: true }),
    page('none', null, null),
    page('none 2', null, null),
  ]);
  expect(
    findings.map(({ file, problems, suggestion }) => [file, problems.map(({ kind }) => kind), suggestion?.text]),
  ).toEqual(
    [
      ['none', 'missing'],
      ['none 2', 'missing'],
      ['off', 'off-subject'],
      ['twin', 'duplicate'],
      ['long', 'overlong'],
      ['twin 2', 'duplicate'],
    ].map(([file, kind]) => [file, [kind], `Ferry: ${file}`]),
  );
});

test('a weak title is offered only what scores more', () => {
  const findings = find([page('a', 'Good', 92), page('b', 'Poor', 20), page('c', 'Best', 95)], 95);
  expect(findings.map(({ file, suggestion }) => [file, suggestion?.text])).toEqual([
    ['b', 'Night ferry'],
    ['a', undefined],
  ]);
});

test('text from an article cannot end an annotation or steer a terminal', () => {
  const suggestions = [{ text: '50%\n::error::x', score: 9 }];
  const [finding] = find([page('a,b:c.md', '\x1b[2J and some more letters', 50, { suggestions })]);
  const row = { ...finding, line: 2, isFixed: false };
  expect(annotationOf(row, 'warning')).toBe(
    '::warning file=a%2Cb%3Ac.md,line=2,title=HEADS::The title has 26 characters; the limit is 20. Try: 50%25%0A::error::x',
  );
  expect(readableReport([row], 1).join('\n')).toContain('\\u001b[2J');
});

async function fix(text: string, { score = 80, dryRun = false, prepare = (file: string) => file } = {}) {
  const root = siteWith({ 'post.md': text });
  const file = prepare(join(root, 'post.md'));
  const [finding] = find([page(file, null, null, { suggestions: [{ text: 'Tides: a guide', score }] })]);
  const change = await fixTitle(finding, { dryRun }).catch(({ message }) => message);
  return { root, file, change, text: readFileSync(join(root, 'post.md'), 'utf8') };
}

const BARE = '---\nzip: 01234 # keep\n---\nText';

test('a fix keeps the line ends, the byte order mark, the mode and a symbolic link', async () => {
  const { root, file, text, change } = await fix(`\uFEFF${BARE.replaceAll('\n', '\r\n')}`, {
    prepare(file) {
      chmodSync(file, 0o664);
      symlinkSync(file, `${file}.link`);
      return `${file}.link`;
    },
  });
  expect(text).toBe('\uFEFF---\r\ntitle: "Tides: a guide"\r\nzip: 01234 # keep\r\n---\r\nText');
  expect(change).toEqual({ line: 2, removed: [], added: ['title: "Tides: a guide"'] });
  expect([lstatSync(file).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o664]);
  expect(readdirSync(root)).toEqual(['post.md', 'post.md.link']);
});

test('a dry run shows the change and writes nothing', async () => {
  const text = '---\ntitle: ""\n---\n';
  expect(await fix(text, { dryRun: true })).toMatchObject({
    text,
    change: { line: 2, removed: ['title: ""'], added: ['title: "Tides: a guide"'] },
  });
});

test.each([
  ['below the top band', BARE, { score: 79 }, undefined],
  ['without front matter', 'Text', {}, undefined],
  ['over a title typed since the check', '---\ntitle: Mine\n---\n', {}, undefined],
  ['to a read-only file', BARE, { prepare: (file: string) => (chmodSync(file, 0o444), file) }, 'the file is read-only'],
])('nothing is written %s', async (_, text, options, change) => {
  expect(await fix(text, options)).toMatchObject({ text, change });
});
