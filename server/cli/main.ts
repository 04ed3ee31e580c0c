#!/usr/bin/env node
import { Command, Option } from 'commander';
import manifest from '../../package.json';
import { CASINGS, PRESETS } from '../analysis';
import { addEvaluationCommands } from './evaluation-commands';
import { wholeNumber } from './options';
import { addSiteCommands, withStyle } from './site-commands';
import { printError } from './terminal';
import { addTrainingCommands } from './training-commands';

const program = new Command('heads').description(manifest.description).version(manifest.version);

withStyle(program.command('suggest'))
  .description('print headlines and keywords for Markdown articles')
  .argument('<file...>', 'Markdown files, or - for standard input')
  .option('--json', 'print one line of JSON for each file')
  .option('--count <n>', 'headlines for each file', wholeNumber(1), 5)
  .option('--max-length <chars>', 'longest headline (default: 60, or 80 for the news preset)', wholeNumber(1))
  .option('--keywords <n>', 'keywords for each file', wholeNumber(0), 10)
  .addOption(new Option('--preset <name>', 'news prefers clauses, and allows longer ones').choices(PRESETS))
  .addOption(new Option('--casing <name>', 'auto follows the document').choices(CASINGS))
  .option('--title-key <key>', 'the front matter key that holds the title')
  .option('--models <folder>', 'use the models that `heads train` wrote there')
  .action(async (files, options) => (await import('./suggest')).suggest(files, options));

addSiteCommands(program);
addTrainingCommands(program);
addEvaluationCommands(program);

program
  .command('lsp')
  .description('run the language server on standard input and output')
  .option('--stdio', 'accepted because many editors pass it')
  .option('--clientProcessId <id>', 'end when that process does')
  .action(async () => (await import('./lsp')).lsp());

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

program.parseAsync().catch((error: Error) => printError(error.message));
