// What is wrong with a site's titles, from what was found out about each page. The web build can load this file.
import type { Position } from 'vscode-languageserver-textdocument';
import type { MarkdownDocument } from '../markdown/document';
import type { Span } from '../markdown/prose';

export interface Suggestion {
  text: string;
  score: number;
}

export interface Page {
  file: string;
  /** Null if it is missing. */
  title: string | null;
  /** Null if there is no title, or too little English prose to judge it by. */
  score: number | null;
  /** In graphemes. */
  length: number;
  missesSubject: boolean;
  /** Best first. */
  suggestions: Suggestion[];
  /** Why there are none. */
  reason?: string;
  /** Of `titleSpan`, counted from 0. */
  start: Position;
  end: Position;
}

export type ProblemKind = 'missing' | 'off-subject' | 'duplicate' | 'overlong' | 'weak';

export interface Finding extends Page {
  problems: { kind: ProblemKind; message: string }[];
  suggestion?: Suggestion;
  /** The first file with this title, if there are several. */
  twin?: string;
}

export interface Limits {
  maxLength: number;
  minScore?: number;
}

/** Where the title stands or its key waits, else the start of the text. */
export const titleSpan = ({ title, titles }: MarkdownDocument): Span =>
  (title ?? titles.at(0))?.span ?? { start: 0, end: 0 };

/** Titles that differ only in case, accents' encoding, quotation marks or a full stop are the same to a reader. */
const identityOf = (title: string): string =>
  title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/["'‘’“”]|[.!?]$/g, '');

function problemsOf(page: Page, twins: Page[], limits: Limits, nameOf: (file: string) => string): Finding['problems'] {
  const { title, score, length } = page;
  const { maxLength, minScore = 0 } = limits;
  if (title === null) return [{ kind: 'missing', message: 'There is no title.' }];
  const problems: Finding['problems'] = [];
  if (page.missesSubject) problems.push({ kind: 'off-subject', message: 'The title misses the subject of the text.' });
  if (twins.length > 1) {
    const twin = nameOf(twins[twins[0] === page ? 1 : 0].file);
    const more = twins.length > 2 ? ` and ${twins.length - 2} more` : '';
    problems.push({ kind: 'duplicate', message: `The title is also that of ${twin}${more}.` });
  }
  if (length > maxLength)
    problems.push({ kind: 'overlong', message: `The title has ${length} characters; the limit is ${maxLength}.` });
  if (score !== null && score < minScore)
    problems.push({ kind: 'weak', message: `The title scores ${score}; the least allowed is ${minScore}.` });
  return problems;
}

/** No title is the weakest of all. One that could not be scored comes last. */
const strengthOf = ({ title, score }: Page): number => (title === null ? -1 : (score ?? 101));

/** The pages with a problem, weakest first. No suggestion repeats a title of the site, or another suggestion. */
export function findingsOf(pages: readonly Page[], limits: Limits, nameOf: (file: string) => string): Finding[] {
  const byTitle = new Map<string, Page[]>();
  for (const page of pages) {
    const key = identityOf(page.title ?? '');
    if (!byTitle.get(key)?.push(page)) byTitle.set(key, [page]);
  }
  const taken = new Set(byTitle.keys());
  return pages
    .toSorted((a, b) => strengthOf(a) - strengthOf(b))
    .flatMap((page) => {
      const twins = page.title === null ? [] : byTitle.get(identityOf(page.title))!;
      const problems = problemsOf(page, twins, limits, nameOf);
      if (problems.length === 0) return [];
      // A shorter or a distinct title mends its problem even if it scores less.
      const isOnlyWeak = problems.every(({ kind }) => kind === 'weak');
      const suggestion = page.suggestions.find(
        ({ text, score }) => !taken.has(identityOf(text)) && !(isOnlyWeak && score <= page.score!),
      );
      if (suggestion) taken.add(identityOf(suggestion.text));
      const reason = suggestion ? undefined : (page.reason ?? 'No better headline was found.');
      return [{ ...page, problems, suggestion, reason, twin: twins.length > 1 ? twins[0].file : undefined }];
    });
}
