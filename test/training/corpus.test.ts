import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, describe, expect, test } from 'vitest';
import { readCorpus } from '../../server/training/corpus';

const folder = mkdtempSync(join(tmpdir(), 'heads-corpus-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, content) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

async function readAll(path) {
  const articles = [];
  for await (const article of readCorpus(path)) articles.push(article);
  return articles;
}

const ferry = { id: 'a', source: 'harbour', title: 'Ferry approved', body: 'Café\u2028talk.', references: ['Ferry'] };
const line = JSON.stringify(ferry);

describe('JSON lines', () => {
  test.each([
    ['plain.jsonl', `${line}\n${line}\n`],
    ['windows.jsonl', `\uFEFF${line}\r\n\r\n${line}`],
    ['packed.jsonl.gz', gzipSync(`${line}\n${line}\n`)],
  ])('%s gives the records as written', async (name, content) => {
    expect(await readAll(save(name, content))).toEqual([ferry, ferry]);
  });

  test('a record without an id or a source is named after its place', async () => {
    const articles = await readAll(save('bare.jsonl', '\n{"title": "T", "body": "B"}'));
    expect(articles).toEqual([{ id: 'bare.jsonl:2', source: 'bare.jsonl', title: 'T', body: 'B' }]);
  });

  test.each([
    ['{"title": "T"', 'expected one JSON object'],
    ['7', 'expected one JSON object'],
    ['{"title": "T"}', '"body" is missing'],
    ['{"title": null, "body": "B"}', '"title" should be of type string'],
  ])('the bad record %s is reported with its file and line', async (record, message) => {
    const path = save('bad.jsonl', `${line}\n\n${record}\n`);
    await expect(readAll(path)).rejects.toThrow(`${path}:3: ${message}`);
  });

  test('a missing or cut-off corpus is named', async () => {
    await expect(readAll(join(folder, 'absent'))).rejects.toThrow(/absent: no such file or folder/);
    const cut = save('cut.jsonl.gz', gzipSync(`${line}\n`.repeat(5)).subarray(0, 40));
    await expect(readAll(cut)).rejects.toThrow(/cut\.jsonl\.gz: unexpected end of file/);
  });
});

test('a folder gives its titled Markdown files in order, and nothing else', async () => {
  save('site/b.md', '---\ntitle: From front matter\n---\nText.');
  save('site/a/deep.MDX', '# From a heading\n\nText.');
  save('site/untitled.md', 'Text.');
  save('site/notes.txt', '# Not Markdown');
  save('site/.git/c.md', '# Hidden');
  save('site/node_modules/d.md', '# Installed');
  expect((await readAll(join(folder, 'site'))).map(({ id, source, title }) => [id, source, title])).toEqual([
    ['a/deep.MDX', 'site', 'From a heading'],
    ['b.md', 'site', 'From front matter'],
  ]);
});
