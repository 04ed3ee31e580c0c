import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Command } from 'commander';
import { afterAll, describe, expect, test, vi } from 'vitest';
import '../../server/cli/evaluate';
import { addEvaluationCommands } from '../../server/cli/evaluation-commands';
import '../../server/cli/judge';
import '../../server/cli/papers';
import { fillPage } from '../../server/training/evaluation/papers/page';
import { formatRecords } from '../../server/training/evaluation/records';
import { readLabels } from '../../server/training/judging/labels';

const folder = mkdtempSync(join(tmpdir(), 'heads-evaluate-'));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (name) => join(folder, name);

function save(name, records) {
  writeFileSync(at(name), formatRecords(records));
  return at(name);
}

async function heads(...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addEvaluationCommands(program);
  try {
    await program.parseAsync(args, { from: 'user' });
    return log.mock.calls.join('\n');
  } finally {
    log.mockRestore();
  }
}

const corpus = save('corpus.jsonl', [
  { id: 'ferry', source: 'port', title: 'Night ferry', body: 'Ferries sail.' },
  { id: 'bread', source: 'town', title: 'Fresh bread', body: 'Ovens cool.' },
  { id: 'gulls', source: 'port', title: 'Gulls nest', body: 'Gulls nest.' },
]);
const peer = save('peer.jsonl', [
  { id: 'ferry', headlines: ['Boats', 'Night ferry'] },
  { id: 'gulls', headlines: [] },
]);

describe('heads evaluate', () => {
  const evaluate = async (...args) => JSON.parse(await heads('evaluate', '--systems', 'lead', '--json', ...args));
  const leadScore = async (...args) => (await evaluate(...args)).systems.lead.first['ROUGE-1'];

  test('scores the first and the best headline, and tests the difference', async () => {
    const { articles, systems } = await evaluate(corpus, '--source', 'port', '--outside', `peer=${peer}`);
    expect(articles).toBe(2);
    expect(systems.lead.first['ROUGE-1']).toBe(0.75);
    expect(systems.peer).toMatchObject({
      answered: 1,
      first: { 'ROUGE-1': 0 },
      best: { 'ROUGE-1': 0.5 },
      tests: { 'ROUGE-1': { difference: 0.75, t: 3 } },
    });
  });

  test('filters, then skips, then limits', async () => {
    expect(await leadScore(corpus, '--source', 'port', '--offset', '1')).toBe(1);
    expect(await leadScore(corpus, '--limit', '2')).toBe(0.25);
    expect(await leadScore(corpus, '--limit', '1', '--no-stem')).toBe(0);
  });

  test('with --duc, pools the recall of the first 75 bytes', async () => {
    const body = `${'a '.repeat(35)}ferry sails`;
    const duc = save('duc.jsonl', [{ title: 'Unused', references: ['Ferry sails', 'Ferry is late'], body }]);
    expect(await leadScore(duc, '--duc')).toBe(2 / 5);
  });

  test('prints a table', async () => {
    expect(await heads('evaluate', corpus, '--systems', 'author,lead')).toMatch(/\| lead +\| 3 +\| 2\.0 +\| 0\.500 /);
  });

  test.each([
    [['--source', 'moon'], 'Its sources are: port, town.'],
    [['--offset', '3'], 'An offset of 3 skips all 3 articles'],
    [['--systems', 'oracle'], 'Choose from heads, author'],
    [['--outside', `peer=${peer}`], `${peer} has no line for the article "bread".`],
    [['--outside', `peer=${corpus}`], `${corpus}:1: "headlines" is missing.`],
    [['--outside', `lead=${peer}`], 'Two systems have the name "lead".'],
  ])('refuses %j', (args, message) => expect(evaluate(corpus, ...args)).rejects.toThrow(message));
});

describe('heads judge', () => {
  const sheets = (out, key) =>
    heads('judge', 'sheets', corpus, '--limit', '1', '--systems', 'lead', '--out', at(out), '--key', at(key));

  test('goes from sheets to a tally and saved labels', async () => {
    const sheet = await sheets('sheets', 'keys/key.jsonl');
    expect(readFileSync(sheet, 'utf8')).toContain('a) ferries sail\n');
    writeFileSync(at('marks.txt'), '1 a:54ny\n');
    const saved = at('labels.jsonl.gz');
    const report = await heads(
      'judge',
      'tally',
      at('keys/key.jsonl'),
      at('marks.txt'),
      '--corpus',
      corpus,
      '--save',
      saved,
    );
    expect(report).toMatch(/\| lead +\| 1 +\| 1 +\| 100\.0% .*Spearman, 1 headlines/s);
    expect(await readLabels(saved)).toEqual([
      { id: 'ferry', headline: 'Ferries sail.', origins: [{ system: 'lead', rank: 1 }], marks: ['54ny'] },
    ]);
  });

  test('neither shows nor overwrites a key, nor mixes two sets of sheets', async () => {
    await sheets('first', 'first.jsonl');
    await expect(sheets('second', 'second/key.jsonl')).rejects.toThrow('Keep the key outside');
    await expect(sheets('second', 'first.jsonl')).rejects.toThrow('Name a new key.');
    await expect(sheets('first', 'second.jsonl')).rejects.toThrow('Name a new folder.');
  });
});

test("a page's tables are replaced between their markers, and the rest is kept", () => {
  const page = 'Before\n<!-- one -->\nold\n<!-- /one -->\n<!-- two -->kept<!-- /two -->';
  expect(fillPage(page, { one: '| $& |' })).toBe(page.replace('\nold\n', () => '\n\n| $& |\n\n'));
  expect(() => fillPage(page, { three: '' })).toThrow('<!-- three -->');
});

test('heads evaluate papers fills table 3 from saved labels', async () => {
  for (const kind of ['blogs', 'news', 'labels']) mkdirSync(at(`data/${kind}`), { recursive: true });
  for (const name of ['blogs/train', 'blogs/test', 'news/train', 'news/test']) {
    writeFileSync(at(`data/${name}.jsonl.gz`), gzipSync(readFileSync(corpus)));
  }
  save('data/labels/port.jsonl', [
    { id: 'ferry', headline: 'Ferry', origins: [], marks: ['24nn'] },
    { id: 'gulls', headline: 'Ovens', origins: [], marks: ['51nn'] },
  ]);
  writeFileSync(at('page.md'), '<!-- heads-3 --><!-- /heads-3 -->');
  const options = ['--only', 'correlations', '--labels', at('data/labels'), '--page', at('page.md')];
  await heads('evaluate', 'papers', at('data'), ...options);
  expect(readFileSync(at('page.md'), 'utf8')).toMatch(/\| informativeness +\| 1\.000 \(0\.561\) /);
});
