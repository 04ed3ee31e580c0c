import { expect, test } from 'vitest';
import { titleEdit } from '../../server/markdown/edit/title';
import { MAX_LENGTH, readMarkdown } from '../../server/markdown/read';
import { prose, read } from './helpers';

test.each([
  ['a'.repeat(MAX_LENGTH + 1), /10 MB/],
  ['\x89PNG\r\n\x1A\n\0\0\0\rIHDR', /binary/],
])('text %# is refused with its cause, and never edited', (text, cause) => {
  const document = read(text);
  expect(document.refusal).toMatch(cause);
  expect(document.blocks).toEqual([]);
  expect(titleEdit(document, 'New')).toEqual([]);
});

test.each(['>', '> ', '- ', '[', '*', '<b>', '1. '])('words under 10,000 nested %j are read', (opener) => {
  expect(prose(`${opener.repeat(10_000)} deep words\n\nAfter.`).join(' ')).toMatch(/deep words After\.$/);
});

test.each(['a', 'é', 'a-', 'e\u0301'])('100,000 of %j without a space are not a word', (unit) => {
  expect(prose(`Before.\n\n${unit.repeat(100_000)}\n\nAfter.`)).toEqual(['Before.', 'After.']);
});

test.each([
  ['paragraphs', 'The ferry left early.\n\n'],
  ['one list', '- The ferry left early.\n'],
  ['one line', 'The ferry left early. '],
])('a long text of %s is read whole, with pauses', (_, unit) => {
  const steps = readMarkdown(unit.repeat(10_000));
  let pauses = 0;
  let step;
  while (!(step = steps.next()).done) pauses++;
  expect(pauses).toBeGreaterThanOrEqual(10);
  expect(step.value.blocks.map(({ text }) => text).join(' ')).toBe('The ferry left early. '.repeat(10_000).trim());
});
