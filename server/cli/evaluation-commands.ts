import { InvalidArgumentError, Option, type Command } from 'commander';
import { PRESETS } from '../analysis';
import { PAPER_PARTS, SYSTEM_NAMES, type SystemName } from '../training/evaluation/names';
import { wholeNumber } from './options';

const CORPUS_HELP = 'JSON lines, which may be gzipped, or a folder of Markdown';

const modelsOption = (): Option => new Option('--models <folder>', 'use the models that `heads train` wrote there');

function systemList(text: string): SystemName[] {
  const names = text.split(',').map((name) => name.trim()) as SystemName[];
  if (names.every((name) => SYSTEM_NAMES.includes(name))) return names;
  throw new InvalidArgumentError(`Choose from ${SYSTEM_NAMES.join(', ')}.`);
}

function namedFile(text: string, earlier: [string, string][] = []): [string, string][] {
  const match = /^([^=]+)=(.+)$/.exec(text);
  if (!match) throw new InvalidArgumentError('Give a name and a file, as in flan-t5-base=titles.jsonl.');
  return [...earlier, [match[1], match[2]]];
}

/** What scoring and judging share: which articles, and whose headlines. */
function withComparison(command: Command, systems: SystemName[]): Command {
  return command
    .argument('<corpus>', CORPUS_HELP)
    .option('--source <name>', 'only the articles from this source')
    .option('--offset <n>', 'skip this many articles', wholeNumber(0))
    .option('--limit <n>', 'stop after this many articles', wholeNumber(1))
    .option('--systems <names>', `some of ${SYSTEM_NAMES.join(',')}`, systemList, systems)
    .option('--outside <name=file>', 'add a system from {"id", "headlines"} JSON lines; may be repeated', namedFile)
    .option('--max-length <chars>', 'longest headline of the shipped system', wholeNumber(1))
    .addOption(new Option('--preset <name>', 'preset of the shipped system').choices(PRESETS))
    .addOption(modelsOption());
}

function addEvaluate(evaluate: Command): void {
  withComparison(evaluate.command('headlines', { isDefault: true }), ['heads', 'lead'])
    .description("score headlines against a corpus's titles or references (the default)")
    .option('--duc', 'score as DUC did: recall, at 75 bytes')
    .addOption(new Option('--measure <name>', 'default: f, or recall with --duc').choices(['f', 'recall', 'precision']))
    .option('--no-stem', 'compare words without stemming them')
    .option('--remove-stop-words', 'compare content words only')
    .option('--train <corpus>', 'add LSI similarity in the space of this corpus; the hmm baseline needs it too')
    .option('--json', 'print JSON')
    .action(async (corpus, options) => (await import('./evaluate')).evaluateHeadlines(corpus, options));

  evaluate
    .command('language')
    .description('score the tagger, parser and entity recogniser, as JSON')
    .argument('<data>', 'the data folder')
    .addOption(modelsOption())
    .action(async (data, options) => (await import('./evaluate')).evaluateLanguage(data, options));

  evaluate
    .command('gist')
    .description("score the 75-byte gists against a corpus's references or titles: ROUGE-1 recall")
    .argument('<corpus>', CORPUS_HELP)
    .addOption(modelsOption())
    .action(async (corpus, options) => (await import('./evaluate')).evaluateGists(corpus, options));

  evaluate
    .command('keywords')
    .description("score the keywords against a corpus's keyphrases: stemmed F1 at 10")
    .argument('<corpus>', 'JSON lines with "keyphrases"')
    .addOption(modelsOption())
    .action(async (corpus, options) => (await import('./evaluate')).evaluateKeywords(corpus, options));

  evaluate
    .command('papers')
    .description("train the two papers' systems on research data, and reproduce their tables")
    .argument('<data>', 'the data folder')
    .addOption(new Option('--only <part...>', 'leave the other tables alone').choices(PAPER_PARTS))
    .option('--labels <folder>', 'what `heads judge tally --save` wrote for the test sets', 'labels/test')
    .option('--page <file>', 'put the tables between their markers in this page')
    .action(async (data, options) => (await import('./papers')).reproducePapers(data, options));
}

function addJudge(judge: Command): void {
  withComparison(judge.command('sheets'), ['heads', 'author', 'lead', 'paper'])
    .description('write sheets that mix the headlines of several systems, and their key')
    .requiredOption('--out <folder>', 'a new or empty folder for the sheets')
    .requiredOption('--key <file>', 'a new file for the key, outside that folder')
    .option('--seed <n>', 'decides the order of the headlines', wholeNumber(0), 1)
    .action(async (corpus, options) => (await import('./judge')).writeSheets(corpus, options));

  judge
    .command('tally')
    .description("report each system's marks")
    .argument('<key>', 'the key of the sheets')
    .argument('<marks...>', 'a file, or a folder of files, for each judge')
    .option('--corpus <corpus>', 'the judged corpus: adds correlations with ROUGE and LSI')
    .option('--train <corpus>', 'the corpus that LSI learns from (default: the judged one)')
    .option('--save <file>', "keep the headlines and their marks, without the articles' text")
    .option('--json', 'print JSON')
    .action(async (key, marks, options) => (await import('./judge')).tallyMarks(key, marks, options));
}

export function addEvaluationCommands(program: Command): void {
  addEvaluate(program.command('evaluate').description('score the models on a corpus'));
  addJudge(program.command('judge').description('judge headlines blind'));
}
