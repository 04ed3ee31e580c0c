import { expect, test } from 'vitest';
import { blocksIn, headingAt, mayBeOnTitleOrHeading, sectionAt, tagAt, titleAt } from '../../server/markdown/locate';
import { sourceSpan } from '../../server/markdown/source-map';
import { read, slice, withCursor } from './helpers';

test.each([
  ['---\n$0title: A\n---', 'A', undefined],
  ['---\ntitle: >\n  A\n  b$0\n---', 'A b', undefined],
  ['---\ntitle: $0\n---', '', undefined],
  ['# $0\n\nText.', '', undefined],
  ['\uFEFF# A {#a}$0\r\n', 'A', undefined],
  ['A\n=$0==', 'A', undefined],
  ['# A\n\nB$0\r\nc\r\n---\r\n', undefined, 'B c'],
  ['# A\n\n> #$0# B', undefined, 'B'],
  ['Text.\n\n$0<h2>B</h2>', undefined, 'B'],
])('%j is on the title %j or the heading %j', (marked, title, heading) => {
  const { document, offset } = withCursor(marked);
  expect(titleAt(document, offset)?.text).toBe(title);
  expect(headingAt(document, offset)?.text).toBe(heading);
  expect(mayBeOnTitleOrHeading(document.text, offset)).toBe(true);
});

test.each(['# A\n$0Text.', '---\ntitle: A\n---\nTe$0xt.\n\n---', '# A\n$0\nB\n---', '- a$0\n- b', '#ta$0g'])(
  '%j is on neither, which shows without reading the text',
  (marked) => {
    const { document, offset } = withCursor(marked);
    expect(titleAt(document, offset) ?? headingAt(document, offset)).toBeUndefined();
    expect(mayBeOnTitleOrHeading(document.text, offset)).toBe(false);
  },
);

test('a tag under the cursor', () => {
  const { document, offset } = withCursor('---\ntags: [a, fer$0ry]\n---');
  expect(tagAt(document, offset).text).toBe('ferry');
});

test('a section holds its subsections and not its own heading', () => {
  const { document, offset } = withCursor('# T\n\nZero.\n\n## A\n\nOn$0e.\n\n### B\n\nTwo.\n\n## C\n\nThree.');
  expect(blocksIn(document, sectionAt(document, offset).section).map(({ text }) => text)).toEqual([
    'One.',
    'B',
    'Two.',
  ]);
  expect(sectionAt(document, 6)).toBeUndefined();
});

test('a selection keeps its whole words, with their marks and sources', () => {
  const text = 'The old *night* ferry.\n\nIt left early today.';
  const blocks = blocksIn(read(text), { start: text.indexOf('ld'), end: text.indexOf('rly') });
  expect(blocks.map((block) => block.text)).toEqual(['night ferry.', 'It left']);
  expect(blocks[0].marks).toEqual([{ kind: 'emphasis', start: 0, end: 5 }]);
  expect(slice(text, sourceSpan(blocks[0], 0, 11))).toBe('night* ferry');
});
