import { isStopWord } from '../language/words';
import { DUC_SCORING, type RougeScore } from '../metrics/rouge';
import { learnLsi, readSamples } from '../training/evaluation/samples';
import { formatScores, scoreSystems } from '../training/evaluation/scores';
import { evaluateLanguageModel } from '../training/language/evaluate';
import { systemsToCompare, type ComparisonOptions } from './comparison';
import { readModel } from './models';

interface HeadlineEvaluation extends ComparisonOptions {
  duc?: boolean;
  measure?: keyof RougeScore;
  stem: boolean;
  removeStopWords?: boolean;
  json?: boolean;
}

export async function evaluateHeadlines(corpus: string, options: HeadlineEvaluation): Promise<void> {
  const byteLimit = options.duc ? DUC_SCORING.byteLimit : undefined;
  const scores = await scoreSystems(readSamples(corpus, options), await systemsToCompare(options, { byteLimit }), {
    measure: options.measure ?? (options.duc ? 'recall' : 'f'),
    byteLimit,
    stem: options.stem,
    isStopWord: options.removeStopWords ? isStopWord : undefined,
    similarity: options.train === undefined ? undefined : await learnLsi(options.train),
  });
  console.log(options.json ? JSON.stringify(scores) : formatScores(scores));
}

export async function evaluateLanguage(data: string, { models }: { models?: string }): Promise<void> {
  console.log(JSON.stringify(await evaluateLanguageModel(readModel('language', models), data), null, 2));
}
