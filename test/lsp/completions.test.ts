import { expect, test } from 'vitest';
import { BODY, OPENING } from './articles';
import { connect, open } from './session';

test.each([
  ['---\ntitle: $0\n---\n', '---\ntitle: $H\n---\n'],
  ['---\ntitle:$0\n---\n', '---\ntitle: $H\n---\n'],
  ['---\ntitle: "$0"\n---\n', '---\ntitle: "$H"\n---\n'],
  ['---\r\ntitle:   $0\r\n---\r\n', /^---\r\ntitle: +\$H\r\n---\r\n/],
  ['+++\ntitle = "$0"\n+++\n', '+++\ntitle = "$H"\n+++\n'],
  ['# $0\n\n', '# $H\n\n'],
  [`${OPENING}\n\n## $0\n\n`, `${OPENING}\n\n## $H\n\n`],
])('%j is completed', async (before, after) => {
  const post = await open(before + BODY);
  const { label, textEdit, additionalTextEdits } = (await post.completions()).find(
    ({ label }) => !label.includes(':'),
  )!;
  expect(post.after([textEdit, ...additionalTextEdits]).replace(label, '$H')).toMatch(after);

  const { start, end } = textEdit.range;
  const { line, character } = post.at.position;
  expect([start.line, end.line, start.character <= character && character <= end.character]).toEqual([
    line,
    line,
    true,
  ]);
});

test.each(['# Dra$0\n\n', '# $0Draft\n\n', '---\nauthor: $0\n---\n', 'Note: $0\n\nHello\n\n', '~~~\n# $0\n~~~\n'])(
  '%j is left alone',
  async (before) => {
    const { open, analyse } = await connect();
    expect(await (await open(before + BODY)).completions()).toEqual([]);
    expect(analyse).not.toHaveBeenCalled();
  },
);
