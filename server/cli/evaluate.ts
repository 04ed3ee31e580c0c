import { loadGistModel } from '../gist/gist';
import { createAnalyser } from '../language/analyser';
import { isStopWord } from '../language/words';
import { DUC_SCORING, type RougeScore } from '../metrics/rouge';
import { learnLsi, readSamples } from '../training/evaluation/samples';
import { formatScores, scoreSystems } from '../training/evaluation/scores';
import { measureGists, measureKeywords, type Models } from '../training/gist/measure';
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

function gistModels(folder?: string): Models {
  return { analyser: createAnalyser(readModel('language', folder)), gist: loadGistModel(readModel('gist', folder)) };
}

export async function evaluateGists(corpus: string, { models }: { models?: string }): Promise<void> {
  console.log(JSON.stringify({ rouge1Recall: await measureGists(corpus, gistModels(models)) }));
}

export async function evaluateKeywords(corpus: string, { models }: { models?: string }): Promise<void> {
  console.log(JSON.stringify({ f1At10: await measureKeywords(corpus, gistModels(models)) }));
}
