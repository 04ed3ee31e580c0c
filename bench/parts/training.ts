// Trains the paper's model on corpora of three sizes. The time that the largest adds gives the cost of an article.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatRecords } from '../../server/training/evaluation/records';
import { formatTable } from '../../server/training/evaluation/table';
import { runHeads, USAGE_COLUMNS, type Usage } from '../command';
import { rounded } from '../measure';
import { atMost, type Part, type Setup } from '../part';

const CORPUS_SIZES = [1000, 2000, 4000];
const PAPER_ARTICLES = 1_300_000;
/** The paper's model reads 300 tokens. */
const FIRST_300_WORDS = /^\s*(?:\S+\s+){300}/;

/** Starts over if the corpus runs out. */
async function openings({ articles }: Setup, count: number): Promise<object[]> {
  const records: object[] = [];
  for await (const article of articles.forTraining()) {
    const body = FIRST_300_WORDS.exec(article.body)?.[0];
    if (body !== undefined && records.push({ title: article.title, body }) === count) break;
  }
  return Array.from({ length: count }, (_, i) => records[i % records.length]);
}

async function train(setup: Setup, count: number): Promise<Usage> {
  const folder = mkdtempSync(join(tmpdir(), 'heads-bench-'));
  try {
    const corpus = join(folder, 'corpus.jsonl');
    writeFileSync(corpus, formatRecords(await openings(setup, count)));
    return runHeads(setup.dist, 'train', corpus, '--kind', 'paper', '--epochs', '1', '--out', folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const training: Part = async (setup) => {
  const counts = CORPUS_SIZES.map((size) => size * setup.scale);
  const runs: Usage[] = [];
  for (const count of counts) runs.push(await train(setup, count));
  const [least, , most] = runs;
  const hours = (((most.seconds - least.seconds) / (counts[2] - counts[0])) * PAPER_ARTICLES) / 3600;
  return {
    targets: [
      atMost(`Training on 1.3 million articles with ${availableParallelism()} cores, extrapolated`, 4, hours, ' hours'),
      atMost('Training memory: with four times the corpus', 1.1, most.peakMegabytes / least.peakMegabytes),
    ],
    tables: {
      training: formatTable(
        ['Articles', ...USAGE_COLUMNS],
        runs.map((usage, i) => [counts[i], ...Object.values(usage)].map(rounded)),
      ),
    },
  };
};
