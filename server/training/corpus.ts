import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import * as v from 'valibot';
import { readMarkdown } from '../markdown/read';
import { runToEnd } from '../steps';
import { readJsonLines } from './json-lines';

export interface CorpusArticle {
  id: string;
  /** The site or collection that it comes from. */
  source: string;
  title: string;
  /** Markdown or plain text. From a folder it is the whole file, whose title `readMarkdown` keeps out of the prose. */
  body: string;
  references?: string[];
  keyphrases?: string[];
}

/** A corpus that cannot be used, with a message for the person who gave it. */
export class CorpusError extends Error {}

const RECORD = v.object({
  id: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
  source: v.optional(v.string()),
  title: v.string(),
  body: v.string(),
  references: v.optional(v.array(v.string())),
  keyphrases: v.optional(v.array(v.string())),
});

const MARKDOWN_FILE = /\.(?:md|mdx|markdown)$/i;

/** Streams JSON lines (gzipped if the name ends in `.gz`), or the titled Markdown files under a folder. */
export async function* readCorpus(path: string): AsyncGenerator<CorpusArticle> {
  try {
    yield* (await stat(path)).isDirectory() ? readFolder(path, '') : readLines(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    throw new CorpusError(`Cannot read the corpus ${path}: ${code === 'ENOENT' ? 'no such file or folder' : message}.`);
  }
}

async function* readLines(path: string): AsyncGenerator<CorpusArticle> {
  const source = basename(path);
  for await (const [record, lineNumber] of readJsonLines(path, RECORD)) {
    yield { ...record, id: record.id ?? `${source}:${lineNumber}`, source: record.source ?? source };
  }
}

async function* readFolder(root: string, prefix: string): AsyncGenerator<CorpusArticle> {
  const entries = await readdir(join(root, prefix), { withFileTypes: true });
  // Sorted by code unit, so that training sees the same order on every machine.
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const id = prefix + entry.name;
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
    if (entry.isDirectory()) yield* readFolder(root, `${id}/`);
    else if (MARKDOWN_FILE.test(id)) {
      const body = await readFile(join(root, id), 'utf8');
      const { title } = runToEnd(readMarkdown(body));
      if (title?.text && !title.isTemplate) yield { id, source: basename(resolve(root)), title: title.text, body };
    }
  }
}
