import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { formatRecords } from '../../server/training/evaluation/records';
import { toSample } from '../../server/training/evaluation/samples';
import { correlate } from '../../server/training/judging/correlations';
import { excerpt } from '../../server/training/judging/excerpt';
import { collectLabels, makeBlindSheets } from '../../server/training/judging/labels';
import { medianMark, readMarks } from '../../server/training/judging/marks';
import { letterOf, makeSheets } from '../../server/training/judging/sheets';
import { tally } from '../../server/training/judging/tally';

const folder = mkdtempSync(join(tmpdir(), 'heads-judging-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const sample = (id, body, title = 'Night Ferry Approved') => toSample({ id, source: 'test', title, body });
const item = (id, headlines, body = 'The ferry will sail.') => ({
  id,
  headlines,
  blocks: sample(id, body).document.blocks,
});

describe('sheets', () => {
  test('show each headline once, in one casing, under the letter that the key gives', () => {
    const { sheets, key } = makeSheets([item('x', ['It’s a Ferry', "it's a ferry .", 'NIGHT\nboats', ''])], 1);
    expect(key[0].headlines.toSorted()).toEqual(['It’s a Ferry', 'NIGHT\nboats']);
    const shown = key[0].headlines.map((headline) => (headline[0] === 'I' ? "it's a ferry" : 'night boats'));
    expect(sheets[0]).toContain(`The ferry will sail.\n\nHEADLINES 1\na) ${shown[0]}\nb) ${shown[1]}\n`);
  });

  test('are shuffled by the seed and the article', () => {
    const items = ['x', 'y'].map((id) => item(id, [...'abcdefgh']));
    const orders = (seed) => makeSheets(items, seed).key.map(({ headlines }) => headlines.join(''));
    expect(orders(1)).toEqual(orders(1));
    expect(new Set([...orders(1), ...orders(2), 'abcdefgh']).size).toBe(5);
  });

  test('hold at most 25 articles and under 90,000 characters', () => {
    const sheetsOf = (body) =>
      makeSheets(
        [...Array(30).keys()].map((id) => item(`${id}`, ['A'], body)),
        1,
      ).sheets;
    expect(sheetsOf('Short.').map((sheet) => sheet.match(/^===== ARTICLE/gm).length)).toEqual([25, 5]);
    const long = sheetsOf(`The ${'extraordinarily '.repeat(9)}long. `.repeat(60));
    expect(long.join('').match(/^===== ARTICLE/gm)).toHaveLength(30);
    expect(Math.max(...long.map((sheet) => sheet.length))).toBeLessThan(90_000);
  });

  test('go on lettering past z', () => {
    expect([0, 25, 26, 52].map(letterOf)).toEqual(['a', 'z', 'aa', 'ba']);
  });

  test('keep the opening, headings, echoed sentences and close of a long article', () => {
    const filler = (word, sentences) => `${word} two three four five six seven eight nine ten. `.repeat(sentences);
    const body = `${filler('Open', 40)}\n\n## Fares\n\nGulls nest here. Tickets cost less. ${filler('Close', 10)}`;
    expect(excerpt(sample('x', body).document.blocks, ['Tickets cost less now'])).toBe(
      `${filler('Open', 35)}…\n# Fares …\nTickets cost less. …\n${filler('Close', 6).trim()}`,
    );
  });
});

describe('marks', () => {
  const key = [1, 2].map((number) => ({ number, id: `${number}`, headlines: ['A', 'B'] }));

  test('are read from a folder, in any order, case and line ending', async () => {
    mkdirSync(join(folder, 'judge'));
    save('judge/one.txt', '\uFEFF1 b:32nn  A:54NY\r\n\r\n');
    save('judge/two.txt', '2 a:11yn b:55ny');
    expect([...(await readMarks(join(folder, 'judge'), key))]).toEqual([
      [1, ['54ny', '32nn']],
      [2, ['11yn', '55ny']],
    ]);
  });

  test.each([
    ['2 a:54ny', ':2: no mark for b.'],
    ['2 a:54ny b:64ny', ':2: "b:64ny" is not a mark such as a:54ny.'],
    ['2 a:54ny b:54ny c:54ny', ':2: there is no headline c.'],
    ['2 a:54ny a:54ny b:54ny', ':2: headline a is marked twice.'],
    ['1 a:54ny b:54ny', ':2: article 1 is marked twice.'],
    ['3 a:54ny', ':2: "3" is not the number of an article on the sheets.'],
    ['', ': no line for article 2.'],
  ])('"%s" is refused by file and line', async (line, message) => {
    const file = save('marks.txt', `1 a:54ny b:54ny\n${line}`);
    await expect(readMarks(file, key)).rejects.toThrow(file + message);
  });

  test('take the median of the judges', () => {
    const expected = { grammar: 4, informativeness: 5, unfaithful: false, usable: true };
    expect(medianMark(['55ny', '45ny', '11yn'])).toEqual(expected);
  });

  test.each([[['35ny']], [['53ny']], [['55yy']], [['55ny', '55nn']], [['35ny', '53ny', '55ny']]])(
    '%j is not usable',
    (marks) => expect(medianMark(marks).usable).toBe(false),
  );
});

test('a tally credits each system with its own headlines, and counts silence as unusable', async () => {
  const ours = [
    { text: 'Ferry of', score: 30 },
    { text: 'Night ferry approved', score: 100 },
  ];
  const systems = new Map([
    ['author', ({ title }) => [{ text: title }]],
    ['heads', ({ id }) => (id === 'x' ? ours : [])],
  ]);
  const { sheets, key } = makeBlindSheets([sample('x', 'A ferry.'), sample('y', 'A boat.')], systems, 1);
  expect(sheets[0].split('=====')[2]).not.toMatch(/author|heads|100/);
  const lines = key.map(({ number, headlines }) =>
    [number, ...headlines.map((text, i) => `${letterOf(i)}:${text === 'Ferry of' ? '21yn' : '54ny'}`)].join(' '),
  );
  const judge = save('judge.txt', lines.join('\n'));

  const result = tally(await collectLabels(save('key.jsonl', formatRecords(key)), [judge, judge]));
  expect(result).toMatchObject({ articles: 2, judges: 2, agreement: { grammar: expect.closeTo(1) } });
  expect(result.systems[0]).toMatchObject({ system: 'author', answered: 2, firstUsable: 1, bands: [] });
  expect(result.systems[1]).toEqual({
    system: 'heads',
    answered: 1,
    headlines: 2,
    firstUsable: 0,
    anyUsable: 0.5,
    firstGrammar: 2,
    allGrammar: 3.5,
    firstInformativeness: 1,
    unfaithful: 0.5,
    bands: [
      { from: 20, to: 39, headlines: 1, usable: 0 },
      { from: 80, to: 100, headlines: 1, usable: 1 },
    ],
  });
});

test("correlations leave out the author's title", async () => {
  const corpus = save('corpus.jsonl', formatRecords([{ id: 'x', title: 'Night ferry approved', body: 'A ferry.' }]));
  const marks = { Boats: '51nn', Ferry: '42nn', 'Night ferry': '33nn', 'Night Ferry Approved': '51nn' };
  const labels = Object.entries(marks).map(([headline, mark]) => ({ id: 'x', headline, origins: [], marks: [mark] }));
  expect(await correlate(labels, [corpus], () => 0)).toMatchObject({
    headlines: 3,
    grammar: { 'ROUGE-1': -1 },
    informativeness: { 'ROUGE-1': 1, LSI: NaN },
  });
});
