import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readModel } from '../../server/cli/models';
import { LEARNER_NAMES } from '../../server/training/learners';
import { paperExamples } from '../../server/training/paper/example';
import { trainPaperModel } from '../../server/training/paper/train';
import { mapInParallel } from '../../server/training/pool';
import { STORIES } from './stories';

const language = readModel('language');
const folder = mkdtempSync(join(tmpdir(), 'heads-train-'));
afterAll(() => rmSync(folder, { recursive: true }));

const cli = resolve('dist/cli.js');
const heads = (...args) => spawnSync(process.execPath, [cli, ...args], { cwd: folder, encoding: 'utf8' });
const bytesOf = (path) => new Uint8Array(readFileSync(join(folder, path)));

beforeAll(() => {
  writeFileSync(join(folder, 'news.jsonl'), STORIES.map((story) => JSON.stringify(story)).join('\n'));
  mkdirSync(join(folder, 'posts'));
  for (const { id, title, body } of STORIES) writeFileSync(join(folder, 'posts', `${id}.md`), `# ${title}\n\n${body}`);
});

describe('mapInParallel', () => {
  test('gives what one thread would, in order, without reading far ahead', async () => {
    let read = 0;
    function* endless() {
      for (;;) yield STORIES[read++ % STORIES.length];
    }
    const results = [];
    for await (const result of mapInParallel('paperExamples', language, endless(), 2)) {
      if (results.push(result) === STORIES.length) break;
    }
    expect(results).toEqual(STORIES.map(paperExamples(language)));
    expect(read).toBeLessThan(300);
  });

  test("throws the task's error", async () => {
    const results = mapInParallel('paperExamples', language.subarray(0, 100), STORIES, 1);
    await expect(results.next()).rejects.toThrow('The language model is damaged');
  });
});

describe('heads train', () => {
  test('writes the same bytes for the same seed, on any number of threads, and others for another seed', async () => {
    const train = (seed) =>
      heads('train', 'news.jsonl', '--kind', 'paper', '--epochs', '2', '--seed', seed, '--out', seed);
    expect(train('7')).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(join(folder, '7'))).toEqual(['paper.model']);
    expect(bytesOf('7/paper.model')).toEqual(
      await trainPaperModel(STORIES, { language, epochs: 2, seed: 7, threads: 1 }),
    );
    train('8');
    expect(bytesOf('8/paper.model')).not.toEqual(bytesOf('7/paper.model'));
  });

  test('learns from a folder of posts a model that suggest uses, the same one each time', () => {
    for (const out of ['mine', 'again']) expect(heads('train', 'posts', '--out', out)).toMatchObject({ status: 0 });
    expect(bytesOf('again/headline.model')).toEqual(bytesOf('mine/headline.model'));
    const { stdout } = heads('suggest', '--json', '--models', 'mine', 'posts/Oslo-ferry.md');
    expect(JSON.parse(stdout).headlines[0].text).toMatch(/ferry/i);
  });

  test.each([
    [`${JSON.stringify(STORIES[0])}\n{"title": "No body"}`, 'bad.jsonl:2: "body" is missing.'],
    ['{"title": "", "body": "No title."}', 'The corpus has no article with both a title and prose.'],
  ])('leaves the old model alone when the corpus is unusable', (corpus, message) => {
    mkdirSync(join(folder, 'old'), { recursive: true });
    writeFileSync(join(folder, 'old/paper.model'), 'old');
    writeFileSync(join(folder, 'bad.jsonl'), corpus);
    const result = heads('train', 'bad.jsonl', '--kind', 'paper', '--out', 'old');
    expect(result).toMatchObject({ status: 1, stderr: `heads: ${message}\n` });
    expect(readFileSync(join(folder, 'old/paper.model'), 'utf8')).toBe('old');
  });

  test('refuses an output that is no folder before it reads the corpus', () => {
    expect(heads('train', 'absent', '--out', 'news.jsonl').stderr).toContain(
      'Cannot use news.jsonl as a models folder',
    );
  });

  test('offers every learner', () => {
    const { stderr } = heads('train', 'posts', '--out', 'x', '--learner', 'other');
    expect(stderr).toContain(`Allowed choices are ${LEARNER_NAMES.join(', ')}.`);
  });
});

test('heads rebuild names every missing file before it trains anything', () => {
  const { status, stderr } = heads('rebuild', 'data', '--out', 'rebuilt', '--only', 'language', 'paper');
  expect(status).toBe(1);
  expect(stderr.match(/[\w-]+(?=[\\/][\w-]+\.\w+\.gz)/g)).toEqual(['syntax', 'blogs', 'news']);
});
