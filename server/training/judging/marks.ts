import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { median } from '../evaluation/statistics';
import { letterOf, type KeyEntry } from './sheets';

export interface Mark {
  grammar: number;
  informativeness: number;
  unfaithful: boolean;
  usable: boolean;
}

export const MARK_PATTERN = /^[1-5][1-5][yn][yn]$/;

/** Whatever a judge says, a headline is usable only with both marks at 4 or more, and faithful. */
function underRubric(mark: Mark): Mark {
  return { ...mark, usable: mark.usable && !mark.unfaithful && Math.min(mark.grammar, mark.informativeness) >= 4 };
}

export function parseMark([grammar, informativeness, unfaithful, usable]: string): Mark {
  return underRubric({
    grammar: Number(grammar),
    informativeness: Number(informativeness),
    unfaithful: unfaithful === 'y',
    usable: usable === 'y',
  });
}

/** The median of several judges' marks, such as "54ny". An even split counts against the headline. */
export function medianMark(marks: readonly string[]): Mark {
  const parsed = marks.map(parseMark);
  const middle = (field: keyof Mark): number => median(parsed.map((mark) => Number(mark[field])));
  return underRubric({
    grammar: middle('grammar'),
    informativeness: middle('informativeness'),
    unfaithful: middle('unfaithful') >= 0.5,
    usable: middle('usable') > 0.5,
  });
}

/** The marks on one line in the order of their letters, and what is wrong with them. */
function parseFields(fields: readonly string[], count: number): { marks: string[]; faults: string[] } {
  const letters = Array.from({ length: count }, (_, i) => letterOf(i));
  const found = new Map<string, string>();
  const faults: string[] = [];
  for (const field of fields) {
    const [letter, ...rest] = field.split(':');
    const mark = rest.join(':');
    if (!MARK_PATTERN.test(mark)) faults.push(`"${field}" is not a mark such as a:54ny`);
    else if (!letters.includes(letter)) faults.push(`there is no headline ${letter}`);
    else if (found.has(letter)) faults.push(`headline ${letter} is marked twice`);
    found.set(letter, mark);
  }
  const missing = letters.filter((letter) => !found.has(letter));
  if (missing.length > 0) faults.push(`no mark for ${missing.join(', ')}`);
  return { marks: letters.map((letter) => found.get(letter)!), faults };
}

async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const names = (await readdir(path)).filter((name) => !name.startsWith('.'));
  return names.sort().map((name) => join(path, name));
}

/**
 * Reads one judge's file, or folder of files: for each article number, the marks of its key entry's headlines.
 * Throws an error that lists every fault by file and line.
 */
export async function readMarks(path: string, key: readonly KeyEntry[]): Promise<Map<number, string[]>> {
  const entries = new Map(key.map((entry) => [String(entry.number), entry]));
  const marked = new Map<number, string[]>();
  const report: string[] = [];

  function readLine(line: string): string[] {
    const [number, ...fields] = line.trim().toLowerCase().split(/\s+/);
    if (number === '') return [];
    const entry = entries.get(number);
    if (!entry) return [`"${number}" is not the number of an article on the sheets`];
    if (marked.has(entry.number)) return [`article ${number} is marked twice`];
    const { marks, faults } = parseFields(fields, entry.headlines.length);
    marked.set(entry.number, marks);
    return faults;
  }

  for (const file of await filesAt(path)) {
    for (const [index, line] of (await readFile(file, 'utf8')).split('\n').entries()) {
      report.push(...readLine(line).map((fault) => `${file}:${index + 1}: ${fault}.`));
    }
  }
  const unmarked = key.map(({ number }) => number).filter((number) => !marked.has(number));
  if (unmarked.length > 0) report.push(`${path}: no line for article ${unmarked.join(', ')}.`);
  if (report.length > 0) throw new Error(report.join('\n'));
  return marked;
}
