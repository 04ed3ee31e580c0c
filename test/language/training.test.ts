import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { vocabularyKey } from '../../server/language/lexicon';
import { align } from '../../server/training/language/align';
import { evaluateLanguageModel } from '../../server/training/language/evaluate';
import { derivation } from '../../server/training/language/learning-parser';
import { trainLanguageModel } from '../../server/training/language/train';
import { readTreebank } from '../../server/training/language/treebank';
import { buildVocabulary } from '../../server/training/language/vocabulary';

const ROWS = [
  'Quillon NNP 2 nsubj NER=B-PER',
  'sells VBZ 0 root _',
  'well RB 5 advmod SpaceAfter=No',
  '- HYPH 5 punct SpaceAfter=No',
  'known VBN 6 amod _',
  'maps NNS 2 dobj _',
  'in IN 2 prep _',
  'the DT 9 det NER=B-LOC',
  'Hebrides NNP 7 pobj NER=I-LOC|SpaceAfter=No',
  '. . 2 punct _',
].map((row, i) => {
  const [word, tag, head, label, misc] = row.split(' ');
  return [i + 1, word, '_', '_', tag, '_', head, label, '_', misc].join('\t');
});

const folder = mkdtempSync(join(tmpdir(), 'heads-language-'));
mkdirSync(join(folder, 'syntax'));
afterAll(() => rmSync(folder, { recursive: true }));

const write = (name: string, text: string) => writeFileSync(join(folder, 'syntax', name), gzipSync(text));
const treebank = (source: string, rows = ROWS) =>
  Array.from({ length: 30 }, (_, i) => `# newdoc id = ${source}/${i}\n${rows.join('\n')}\n\n`).join('');

async function aligned(source: string) {
  write('sample.conllu.gz', treebank(source));
  const sentences = [];
  for await (const sentence of readTreebank(folder, 'sample')) sentences.push(align(sentence));
  return sentences;
}

test("labels are carried over to the product's tokens", async () => {
  const [{ text, tokens, entities }] = await aligned('blog');
  expect(tokens.map(({ start, end, tag, head }) => `${text.slice(start, end)}/${tag}/${head}`).join(' ')).toBe(
    'Quillon/NNP/1 sells/VBZ/-1 well-known/JJ/3 maps/NNS/1 in/IN/1 the/DT/6 Hebrides/NNP/4 ././1',
  );
  expect(entities).toEqual([
    { start: 0, end: 1, type: 'PER' },
    { start: 6, end: 7, type: 'LOC' },
  ]);
});

test('names from court reports stay out of the vocabulary', async () => {
  expect(buildVocabulary(await aligned('blog')).hashes).toContain(vocabularyKey('quillon'));
  const { hashes } = buildVocabulary(await aligned('us-doj'));
  expect(hashes).not.toContain(vocabularyKey('quillon'));
  expect(hashes).toContain(vocabularyKey('maps'));
});

test('a tree with crossing arcs has no derivation', () => {
  expect(derivation([2, 3, -1, 2])).toBeUndefined();
});

test('training repeats itself, and evaluation counts what the model gets wrong', async () => {
  write('silver-train.conllu.gz', treebank('blog'));
  const mislabelled = ROWS.with(6, ROWS[6].replace('2\tprep', '6\tprep')).with(5, ROWS[5].replace('dobj', 'attr'));
  write('silver-dev.conllu.gz', treebank('blog', mislabelled));
  write('gum-test.conllu.gz', treebank('blog', ROWS.with(1, ROWS[1].replace('VBZ', 'NNS'))));
  write('uner-pud-test.iob2.gz', 'Quillon\tB-PER\nsells\tO\nmaps\tB-ORG\n');
  const bytes = await trainLanguageModel(folder, { seed: 1 });
  expect(Buffer.compare(bytes, await trainLanguageModel(folder, { seed: 1 }))).toBe(0);
  expect(await evaluateLanguageModel(bytes, folder)).toEqual({
    silverDev: { tags: 100, uas: 85.71, las: 71.43, entityF1: 100 },
    rawTextUas: 85.71,
    gumTestTags: 87.5,
    unerPudTestEntityF1: 66.67,
  });
});
