import { relative } from 'node:path';
import { DEFAULT_MAX_LENGTH, type HeadlineOptions } from '../analysis';
import type { ReadingOptions } from '../site/assess';
import { checkSite } from '../site/check';
import { slashed } from '../site/find-posts';
import { findingsOf } from '../site/findings';
import { fixTitle } from '../site/fix';
import type { StyleChoice } from '../site/style-files';
import { withProgress } from '../training/progress';
import { annotationOf, jsonOf, readableReport, type Row } from './check-report';
import { printError, printLines } from './terminal';

interface CheckOptions extends ReadingOptions, Pick<HeadlineOptions, 'maxLength' | 'preset' | 'casing'> {
  json?: boolean;
  github?: boolean;
  minScore?: number;
  maxFlagged: number;
  fix?: boolean;
  dryRun?: boolean;
  exclude?: string[];
  style?: StyleChoice;
}

const nameOf = (file: string): string => slashed(relative('.', file));

export async function check(targets: string[], options: CheckOptions): Promise<void> {
  const { preset, casing, titleKey, models, style, exclude, minScore, dryRun } = options;
  const maxLength = options.maxLength ?? DEFAULT_MAX_LENGTH[preset ?? 'blog'];
  const { pages, unreadable } = await checkSite(
    { targets, exclude, cwd: process.cwd() },
    { headlines: { maxLength, preset, casing }, titleKey, models, style },
    withProgress,
  );
  for (const { file, error } of unreadable) printError(`${nameOf(file)}: ${error}`);

  const rows: Row[] = [];
  for (const finding of findingsOf(pages, { maxLength, minScore }, nameOf)) {
    const file = nameOf(finding.file);
    const refuse = (error: Error): undefined => void printError(`${file}: no title was written: ${error.message}`);
    const fix = options.fix || dryRun ? await fixTitle(finding, options).catch(refuse) : undefined;
    rows.push({ ...finding, file, line: finding.start.line + 1, fix, isFixed: fix !== undefined && !dryRun });
  }

  const flagged = rows.filter(({ isFixed }) => !isFixed);
  const fails = flagged.length > options.maxFlagged;
  if (options.json) printLines(rows.map(jsonOf));
  else if (options.github) printLines(flagged.map((row) => annotationOf(row, fails ? 'error' : 'warning')));
  else printLines(readableReport(rows, pages.length, process.stdout.columns));
  if (fails) process.exitCode = 1;
}
