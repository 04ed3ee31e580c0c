import { join, relative } from 'node:path';
import { learnSite, OccupiedError, type LearnOptions } from '../site/learn';
import { STYLE_FILE_NAME } from '../style/style';
import { withProgress } from '../training/progress';
import { printLines } from './terminal';

export async function learn(folder: string, options: Partial<LearnOptions> & { exclude?: string[] }): Promise<void> {
  const { out = join(folder, STYLE_FILE_NAME), exclude } = options;
  const search = { targets: [folder], exclude, cwd: process.cwd() };
  const { summary, details, unreadable } = await learnSite(search, { ...options, out }, withProgress).catch((error) => {
    throw error instanceof OccupiedError ? new Error(`${error.message} Add --force to replace it.`) : error;
  });
  printLines([
    ...unreadable.map(({ file, error }) => `Left out ${relative('.', file)}: ${error}`),
    summary,
    ...details.map((line) => `  ${line}`),
    `Wrote ${out}`,
  ]);
}
