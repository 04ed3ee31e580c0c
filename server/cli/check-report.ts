import Table from 'cli-table3';
import type { Finding } from '../site/findings';
import type { Fix } from '../site/fix';
import { printable } from './terminal';

export interface Row extends Finding {
  /** From 1. */
  line: number;
  /** What `--fix` wrote, or would write. */
  fix?: Fix;
  isFixed: boolean;
}

const DEFAULT_COLUMNS = 120;
const [SCORE_WIDTH, PROBLEM_WIDTH, BORDERS] = [7, 14, 5];
const LEAST_TEXT_WIDTH = 20;

export function jsonOf({ file, line, title, score, problems, suggestion, reason, fix, isFixed }: Row): string {
  const found = { file, line, title, titleScore: score, problems, suggestion: suggestion ?? null, reason };
  return JSON.stringify({ ...found, fix, fixed: isFixed });
}

/** A workflow command, escaped as @actions/core does, so that no title can end it or start another. */
export function annotationOf({ file, line, problems, suggestion }: Row, level: 'error' | 'warning'): string {
  const advice = suggestion ? [`Try: ${suggestion.text}`] : [];
  const message = [...problems.map(({ message }) => message), ...advice].join(' ');
  const place = `file=${file.replace(/[%\r\n:,]/g, encodeURIComponent)},line=${line}`;
  return `::${level} ${place},title=HEADS::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}

function tableOf(rows: readonly Row[], columns: number): string[] {
  const room = Math.max(2 * LEAST_TEXT_WIDTH, columns - SCORE_WIDTH - PROBLEM_WIDTH - BORDERS);
  const longestName = rows.reduce((most, { file, line }) => Math.max(most, `${file}:${line}`.length), 0);
  const fileWidth = Math.min(longestName + 2, Math.floor(room / 2));
  // One table a row: the library's layout takes time quadratic in the number of rows.
  const draw = (cells: string[]): string[] => {
    const table = new Table({
      colWidths: [SCORE_WIDTH, fileWidth, PROBLEM_WIDTH, room - fileWidth],
      colAligns: ['right'],
      style: { head: [], border: [] },
      chars: { 'bottom-left': '├', 'bottom-mid': '┼', 'bottom-right': '┤' },
      wordWrap: true,
    });
    table.push(cells.map((content, at) => ({ content, wrapOnWordBoundary: at !== 1 })));
    return table.toString().split('\n');
  };
  const lines = draw(['Score', 'File', 'Problem', 'Title, and a suggestion']);
  for (const { score, file, line, problems, title, length, suggestion, reason } of rows) {
    const kinds = problems.map(({ kind }) => (kind === 'overlong' ? `${kind} ${length}` : kind));
    const advice = suggestion ? `→ ${suggestion.text} (${suggestion.score})` : `(${reason})`;
    const titles = (title === null ? [advice] : [title, advice]).map(printable);
    lines.push(
      ...draw([String(score ?? ''), printable(`${file}:${line}`), kinds.join('\n'), titles.join('\n')]).slice(1),
    );
  }
  return lines.with(-1, lines.at(-1)!.replace('├', '└').replaceAll('┼', '┴').replace('┤', '┘'));
}

function changeOf({ file, fix, isFixed }: Row): string[] {
  if (!fix) return [];
  return [
    `${isFixed ? 'Wrote' : 'Would write'} ${file}:${fix.line}`,
    ...fix.removed.map((line) => `- ${line}`),
    ...fix.added.map((line) => `+ ${line}`),
  ];
}

export function readableReport(rows: readonly Row[], checked: number, columns = DEFAULT_COLUMNS): string[] {
  const flagged = rows.filter(({ isFixed }) => !isFixed);
  const fixed = rows.length > flagged.length ? `, ${rows.length - flagged.length} fixed` : '';
  return [
    ...(flagged.length > 0 ? tableOf(flagged, columns) : []),
    ...rows.flatMap(changeOf),
    `${checked} checked, ${flagged.length} flagged${fixed}.`,
  ];
}
