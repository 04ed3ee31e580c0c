import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, machine, type } from 'node:os';
import { Command, Option } from 'commander';
import { wholeNumber } from '../server/cli/options';
import { printError } from '../server/cli/terminal';
import { fillPage, type Tables } from '../server/training/evaluation/papers/page';
import { formatTable } from '../server/training/evaluation/table';
import { loadArticles } from './articles';
import type { Setup, Target } from './part';
import { decoder } from './parts/decoder';
import { memory } from './parts/memory';
import { requests } from './parts/requests';
import { roundTrips } from './parts/round-trips';
import { size } from './parts/size';
import { start } from './parts/start';
import { training } from './parts/training';

const PARTS = { requests, 'round-trips': roundTrips, decoder, start, memory, size, training };

interface Options extends Omit<Setup, 'articles'> {
  only: (keyof typeof PARTS)[];
  page?: string;
}

async function bench(data: string | undefined, { only, page, ...options }: Options): Promise<void> {
  const setup = { ...options, articles: await loadArticles(data) };
  const hardware = `${availableParallelism()} cores of ${cpus()[0].model} (${machine()}), ${type()}`;
  const tables: Tables = { machine: `${hardware}, Node ${process.version}, on ${data ? 'real' : 'generated'} text.` };
  const targets: Target[] = [];
  console.log(tables.machine);
  for (const name of only) {
    const result = await PARTS[name](setup);
    targets.push(...result.targets);
    Object.assign(tables, result.tables);
    for (const table of Object.values(result.tables ?? {})) console.log(`\n${table}`);
  }
  tables.targets = formatTable(['Measure', 'Target', 'Measured', 'Met'], targets);
  console.log(`\n${tables.targets}`);
  if (page) writeFileSync(page, fillPage(readFileSync(page, 'utf8'), tables));
}

const names = Object.keys(PARTS);
await new Command('npm run bench --')
  .description('time every feature beside the peers')
  .argument('[data]', 'the data folder (default: generated text)')
  .addOption(new Option('--only <parts...>', 'the parts to run').choices(names).default(names, 'all'))
  .addOption(new Option('--page <file>', 'put the tables between their markers in this page').conflicts('only'))
  .option('--peers <folder>', 'where bench/peers/install.sh put the Python peers', '.cache/peers')
  .option('--dist <folder>', 'the build to time', 'dist')
  .option('--scale <n>', 'make the editing session and the training corpora so many times as long', wholeNumber(1), 1)
  .action(bench)
  .parseAsync()
  .catch((error: Error) => printError(error.message));
