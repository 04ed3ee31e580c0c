import { Option, type Command } from 'commander';
import type { LearnerName } from '../training/learners';
import { wholeNumber } from './options';

export const REBUILT_MODELS = ['language', 'gist', 'headline', 'paper'] as const;
export type RebuiltModel = (typeof REBUILT_MODELS)[number];

// Named again here so that the learners load only with their command.
const LEARNERS: LearnerName[] = ['perceptron', 'mira', 'forced-mira'];

const withOutput = (command: Command): Command =>
  command
    .requiredOption('--out <folder>', 'the models folder to write to')
    .option('--seed <n>', 'the same seed gives the same bytes', wholeNumber(0), 1);

export function addTrainingCommands(program: Command): void {
  withOutput(program.command('train'))
    .description('train a headline model on titled articles, for use with --models')
    .argument('<corpus>', 'JSON lines, which may be gzipped, or a folder of titled Markdown')
    .addOption(
      new Option('--kind <name>', "the model that suggests, or the HEADS paper's")
        .choices(['headline', 'paper'])
        .default('headline'),
    )
    .addOption(new Option('--learner <name>', 'default: mira, or forced-mira for the paper').choices(LEARNERS))
    .option('--epochs <n>', 'passes over the corpus', wholeNumber(1))
    .action(async (corpus, options) => (await import('./train')).train(corpus, options));

  withOutput(program.command('rebuild'))
    .description('train the shipped models again from the open data')
    .argument('<data>', 'the data folder that docs/training.md describes')
    .addOption(new Option('--only <names...>', 'the models to train').choices(REBUILT_MODELS).default(REBUILT_MODELS))
    .option('--labels <file>', 'judged headlines for the ranker', 'labels/training.jsonl.gz')
    .option('--written <file>', 'model-written headlines for salience and the ranker', 'labels/written.jsonl.gz')
    .action(async (data, options) => (await import('./rebuild')).rebuild(data, options));
}
