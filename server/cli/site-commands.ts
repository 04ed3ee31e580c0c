import { Option, type Command } from 'commander';
import { CASINGS, PRESETS } from '../analysis';
import { wholeNumber } from './options';

const withReading = (command: Command): Command =>
  command
    .option('--exclude <glob>', 'leave these files out; may be repeated', (glob, globs: string[] = []) => [
      ...globs,
      glob,
    ])
    .option('--title-key <key>', 'the front matter key that holds the title')
    .option('--models <folder>', 'use the models that `heads train` wrote there');

export const withStyle = (command: Command): Command =>
  command
    .option('--style <file>', 'the house style (default: the nearest .heads-style)')
    .option('--no-style', 'use no house style');

export function addSiteCommands(program: Command): void {
  const learn = program
    .command('learn')
    .description("learn a site's house style from its titled posts")
    .argument('<folder>', 'the folder that holds the posts')
    .option('--out <file>', 'the file to write (default: .heads-style in the folder)')
    .option('--force', 'replace that file even if it is damaged, newer or no house style');
  withReading(learn).action(async (folder, options) => (await import('./learn')).learn(folder, options));

  const check = program
    .command('check')
    .description('find missing, overlong, duplicate and off-subject titles')
    .argument('[path...]', 'folders, files or globs', ['.'])
    .addOption(new Option('--json', 'print one line of JSON for each flagged file').conflicts('github'))
    .option('--github', 'print annotations for GitHub Actions')
    .option('--max-length <chars>', 'longest title (default: 60, or 80 for the news preset)', wholeNumber(1))
    .option('--min-score <n>', 'also flag titles that score less than this', wholeNumber(0))
    .option('--max-flagged <n>', 'exit with 1 if more files than this are flagged', wholeNumber(0), 0)
    .option('--fix', 'write missing titles into front matter, where the suggestion scores 80 or more')
    .option('--dry-run', 'show what --fix would write, and write nothing')
    .addOption(new Option('--preset <name>', 'news prefers clauses, and allows longer ones').choices(PRESETS))
    .addOption(new Option('--casing <name>', 'auto follows the document').choices(CASINGS));
  withReading(withStyle(check)).action(async (paths, options) => (await import('./check')).check(paths, options));
}
