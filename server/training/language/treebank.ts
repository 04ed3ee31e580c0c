import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Entity } from '../../language/article';
import type { Span } from '../../markdown/prose';

export interface LabelledToken extends Span {
  tag: string;
  /** Counts from 0; -1 for the root. */
  head: number;
  label: string;
}

export interface LabelledSentence {
  /** `source/name` in the silver files. */
  document: string;
  /** With straight quotes, like the product's prose. */
  text: string;
  tokens: LabelledToken[];
  entities: Entity[];
}

async function* paragraphs(dataFolder: string, name: string): AsyncGenerator<string[]> {
  const text = gunzipSync(await readFile(join(dataFolder, 'syntax', name))).toString();
  for (const paragraph of text.split(/\r?\n\r?\n/)) {
    if (paragraph.trim()) yield paragraph.trim().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').split(/\r?\n/);
  }
}

function append(sentence: LabelledSentence, word: string, iob: string, labels: Omit<LabelledToken, keyof Span>): void {
  const index = sentence.tokens.length;
  sentence.tokens.push({ start: sentence.text.length, end: sentence.text.length + word.length, ...labels });
  sentence.text += word;
  const last = sentence.entities.at(-1);
  const type = iob.slice(2) as Entity['type'];
  if (iob.startsWith('I-') && last?.end === index && last.type === type) last.end++;
  else if (/^[BI]-(?:PER|LOC|ORG)$/.test(iob)) sentence.entities.push({ start: index, end: index + 1, type });
}

/** Reads `DATA/syntax/NAME.conllu.gz`. */
export async function* readTreebank(dataFolder: string, name: string): AsyncGenerator<LabelledSentence> {
  let document = '';
  for await (const lines of paragraphs(dataFolder, `${name}.conllu.gz`)) {
    document = lines.find((line) => line.startsWith('# newdoc id = '))?.split(' = ')[1] ?? document;
    const sentence: LabelledSentence = { document, text: '', tokens: [], entities: [] };
    // The words of a range such as "3-4 don't" are written together.
    let range = { last: 0, misc: '' };
    for (const line of lines) {
      const [id, word, , , tag, , head, label, , misc] = line.split('\t');
      if (/^\d+-\d+$/.test(id)) range = { last: Number(id.split('-')[1]), misc };
      if (!/^\d+$/.test(id)) continue;
      append(sentence, word, /NER=([\w-]+)/.exec(misc)?.[1] ?? 'O', { tag, head: Number(head) - 1, label });
      const spacing = Number(id) === range.last ? range.misc : misc;
      if (Number(id) >= range.last && !spacing.includes('SpaceAfter=No')) sentence.text += ' ';
    }
    if (sentence.tokens.length > 0) yield sentence;
  }
}

/** Reads `DATA/syntax/NAME.iob2.gz`, which has neither trees nor spacing. */
export async function* readEntityBank(dataFolder: string, name: string): AsyncGenerator<LabelledSentence> {
  for await (const lines of paragraphs(dataFolder, `${name}.iob2.gz`)) {
    const sentence: LabelledSentence = { document: '', text: '', tokens: [], entities: [] };
    for (const [word, iob] of lines.map((line) => line.split('\t'))) {
      if (sentence.text && !/^(?:[-.,]|'s|n't)$/.test(word) && !sentence.text.endsWith('-')) sentence.text += ' ';
      append(sentence, word, iob, { tag: 'XX', head: -1, label: 'root' });
    }
    yield sentence;
  }
}
