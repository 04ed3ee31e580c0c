import { accessSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createAnalyser } from '../language/analyser';
import { PAPER_PARTS, type PaperPart } from '../training/evaluation/names';
import { doranTables } from '../training/evaluation/papers/doran';
import { correlationTable, headsTables } from '../training/evaluation/papers/heads';
import { fillPage, type Tables } from '../training/evaluation/papers/page';
import { loadEngine, readModel } from './models';

interface PaperOptions {
  only?: readonly PaperPart[];
  labels: string;
  page?: string;
}

export async function reproducePapers(data: string, { only = PAPER_PARTS, labels, page }: PaperOptions): Promise<void> {
  // Both are checked now, rather than after minutes of training.
  if (page !== undefined) accessSync(page);
  if (only.includes('correlations') && !existsSync(labels)) {
    throw new Error(`There are no judged headlines at ${labels}. Give --labels, or --only heads doran.`);
  }
  const parts: Record<PaperPart, () => Promise<Tables>> = {
    heads: () => headsTables(data, { readModel, loadEngine }),
    correlations: () => correlationTable(data, labels),
    doran: () => doranTables(data, createAnalyser(readModel('language'))),
  };
  for (const part of only) {
    const tables = await parts[part]();
    for (const [name, table] of Object.entries(tables)) console.log(`${name}\n\n${table}\n`);
    if (page !== undefined) writeFileSync(page, fillPage(readFileSync(page, 'utf8'), tables));
  }
}
