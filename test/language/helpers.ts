import { readFileSync } from 'node:fs';
import { createAnalyser } from '../../server/language/analyser';
import type { InlineMark, ProseBlock } from '../../server/markdown/prose';
import { runToEnd } from '../../server/steps';

export const modelBytes = readFileSync('models/language.model');
export const analyser = createAnalyser(modelBytes);

/** A block whose backticks become code marks, and whose leading `# ` makes it a heading. */
export function block(source: string, kind: ProseBlock['kind'] = 'paragraph'): ProseBlock {
  if (source.startsWith('# ')) return { ...block(source.slice(2), 'heading'), level: 2 };
  const marks: InlineMark[] = [];
  let text = '';
  source.split('`').forEach((part, i) => {
    if (i % 2) marks.push({ kind: 'code', start: text.length, end: text.length + part.length });
    text += part;
  });
  return { kind, level: 0, text, marks, span: { start: 0, end: source.length } };
}

export const read = (...sources: string[]) => runToEnd(analyser.read(sources.map((source) => block(source))));
export const tokensOf = (source: string) => read(source).sentences.flatMap(({ tokens }) => tokens);
export const spaced = (tokens: readonly { text: string }[]) => tokens.map(({ text }) => text).join(' ');
export const sentencesOf = (...sources: string[]) => read(...sources).sentences.map(({ tokens }) => spaced(tokens));
