import { assertWritable, writeAtomically } from '../cli/write-file';
import { titleEdit } from '../markdown/edit/title';
import { readMarkdown } from '../markdown/read';
import { applySplices } from '../markdown/splice';
import { runToEnd } from '../steps';
import { readSource } from './assess';
import type { Finding } from './findings';

/** The top band of scores: only such a headline is written without a person having read it. */
const FIX_SCORE = 80;

export interface Fix {
  /** From 1. */
  line: number;
  removed: string[];
  added: string[];
}

function differenceOf(before: string, after: string): Fix {
  const [old, fresh] = [before, after].map((text) => text.split(/\r\n?|\n/));
  const start = fresh.findIndex((line, at) => line !== old[at]);
  let kept = 0;
  while (start + kept < old.length && old.at(-1 - kept) === fresh.at(-1 - kept)) kept++;
  return {
    line: start + 1,
    removed: old.slice(start, old.length - kept),
    added: fresh.slice(start, fresh.length - kept),
  };
}

/** Writes a missing title into existing front matter. The file is read again, as it may have changed since its check. */
export async function fixTitle(
  { file, title, suggestion }: Finding,
  { titleKey, dryRun }: { titleKey?: string; dryRun?: boolean },
): Promise<Fix | undefined> {
  if (title !== null || !suggestion || suggestion.score < FIX_SCORE) return undefined;
  const document = await readSource({ file }, titleKey);
  if ('error' in document) throw new Error(document.error);
  if (document.title || !document.frontMatter) return undefined;
  const text = applySplices(document.text, titleEdit(document, suggestion.text));
  if (runToEnd(readMarkdown(text, { titleKey })).title?.text !== suggestion.text) return undefined;
  if (dryRun) assertWritable(file);
  else writeAtomically(file, text);
  return differenceOf(document.text, text);
}
