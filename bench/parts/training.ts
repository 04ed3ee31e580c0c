// Trains the paper's model on corpora of three sizes. The time that the largest adds gives the cost of an article.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatRecords } from '../../server/training/evaluation/records';
import { formatTable } from '../../server/training/evaluation/table';
import { milliseconds, rounded } from '../measure';
import { atMost, type Part, type Setup } from '../part';

const CORPUS_SIZES = [1000, 2000, 4000];
const PAPER_ARTICLES = 1_300_000;
/** The paper's model reads 300 tokens. */
const FIRST_300_WORDS = /^\s*(?:\S+\s+){300}/;
const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())));
`)}`;

/** Starts over if the corpus runs out. */
async function openings({ articles }: Setup, count: number): Promise<object[]> {
  const records: object[] = [];
  for await (const article of articles.forTraining()) {
    const body = FIRST_300_WORDS.exec(article.body)?.[0];
    if (body !== undefined && records.push({ title: article.title, body }) === count) break;
  }
  return Array.from({ length: count }, (_, i) => records[i % records.length]);
}

async function train(setup: Setup, count: number): Promise<{ count: number; ms: number; usage: NodeJS.ResourceUsage }> {
  const folder = mkdtempSync(join(tmpdir(), 'heads-bench-'));
  try {
    const corpus = join(folder, 'corpus.jsonl');
    writeFileSync(corpus, formatRecords(await openings(setup, count)));
    const command = [join(setup.dist, 'cli.js'), 'train', corpus, '--kind', 'paper', '--epochs', '1', '--out', folder];
    let output = '';
    const ms = await milliseconds(() => {
      output = execFileSync(process.execPath, ['--import', REPORT_USAGE, ...command], {
        encoding: 'utf8',
        stdio: 'pipe',
      });
    });
    return { count, ms, usage: JSON.parse(output.trim().split('\n').at(-1)!) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const training: Part = async (setup) => {
  const runs = [];
  for (const size of CORPUS_SIZES) runs.push(await train(setup, size * setup.scale));
  const [least, most] = [runs[0], runs.at(-1)!];
  const hours = (((most.ms - least.ms) / (most.count - least.count)) * PAPER_ARTICLES) / 3.6e6;
  return {
    targets: [
      atMost(`Training on 1.3 million articles with ${availableParallelism()} cores, extrapolated`, 4, hours, ' hours'),
      atMost('Training memory: with four times the corpus', 1.1, most.usage.maxRSS / least.usage.maxRSS),
    ],
    tables: {
      training: formatTable(
        ['Articles', 'Seconds', 'CPU seconds', 'Peak resident MB'],
        runs.map(({ count, ms, usage }) =>
          [count, ms / 1e3, (usage.userCPUTime + usage.systemCPUTime) / 1e6, usage.maxRSS * 1.024e-3].map(rounded),
        ),
      ),
    },
  };
};
