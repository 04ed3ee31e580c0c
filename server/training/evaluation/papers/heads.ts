// Tables 1 to 3 of Colmenares et al. (2015).
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readCorpus } from '../../corpus';
import { correlate, formatCorrelations, PAPER_VARIANTS } from '../../judging/correlations';
import { readLabels } from '../../judging/labels';
import { trainPaperModels } from '../../paper/train';
import { BASELINE_NAMES } from '../names';
import { learnLsi, readSamples } from '../samples';
import { scoreSystems, type SystemScores } from '../scores';
import { loadSystems, type Systems, type SystemSettings } from '../systems';
import { beside, figure, formatTable, pValue } from '../table';
import type { Tables } from './page';

/** Forced MIRA leads, so that the t-tests compare it with the rest. */
const LEARNERS = ['forced-mira', 'mira', 'perceptron'] as const;
const EPOCHS = 1;
const ROUGE_METRICS = PAPER_VARIANTS.map((variant) => `ROUGE-${variant}`);

const PUBLISHED: Record<string, { label: string; rouge?: number[]; length: number; lsi: number }> = {
  perceptron: { label: 'Perceptron', rouge: [0.157, 0.056, 0.053, 0.082], length: 10.096, lsi: 0.446 },
  mira: { label: 'MIRA', rouge: [0.172, 0.042, 0.057, 0.084], length: 13.045, lsi: 0.463 },
  'forced-mira': { label: 'Forced MIRA', rouge: [0.187, 0.054, 0.065, 0.095], length: 11.737, lsi: 0.491 },
  'first-sentence': { label: 'First sentence', rouge: [0.076, 0.021, 0.025, 0.038], length: 8.932, lsi: 0.224 },
  hmm: { label: 'HMM', rouge: [0.09, 0.009, 0.023, 0.038], length: 9, lsi: 0.172 },
  'word-graph': { label: 'Word graphs', rouge: [0.174, 0.06, 0.06, 0.084], length: 10.973, lsi: 0.48 },
  keywords: { label: 'Keywords', rouge: [0.313, 0.021, 0.112, 0.148], length: 9, lsi: 0.701 },
  author: { label: 'Reference', length: 11.898, lsi: 0.555 },
};

async function trainSystems(train: string, settings: SystemSettings): Promise<Systems> {
  const language = settings.readModel('language');
  const models = await trainPaperModels(readCorpus(train), LEARNERS, { language, epochs: EPOCHS });
  const using = (model: Uint8Array): SystemSettings => ({
    ...settings,
    train,
    readModel: (name) => (name === 'paper' ? model : language),
  });
  const systems: Systems = new Map();
  for (const [index, learner] of LEARNERS.entries()) {
    systems.set(learner, (await loadSystems(['paper'], using(models[index]))).get('paper')!);
  }
  return new Map([...systems, ...(await loadSystems([...BASELINE_NAMES, 'author'], using(models[0])))]);
}

/** Tables 1 and 2, and the paired t-tests, for three learners and four baselines trained and tested on Reuters. */
export async function headsTables(data: string, settings: SystemSettings): Promise<Tables> {
  const [train, test] = ['train', 'test'].map((split) => join(data, 'research', `reuters-${split}.jsonl.gz`));
  const systems = await trainSystems(train, settings);
  const scores = await scoreSystems(readSamples(test), systems, {
    measure: 'recall',
    similarity: await learnLsi(train),
  });
  const rows = Object.entries(PUBLISHED).map(([name, published]) => ({ published, ours: scores.systems[name] }));
  const generated = rows.filter(({ published }) => published.rouge);
  const tested = [...ROUGE_METRICS, 'LSI'];
  const testCells = ({ tests }: SystemScores): string[] =>
    tested.map((metric) => `${figure(tests![metric].difference)}; ${pValue(tests![metric].p)}`);
  return {
    'heads-1': formatTable(
      [`${scores.articles} articles`, ...ROUGE_METRICS],
      generated.map(({ published, ours }) => [
        published.label,
        ...ROUGE_METRICS.map((metric, column) => beside(ours.first[metric], published.rouge![column])),
      ]),
    ),
    'heads-2': formatTable(
      ['System', 'Length', 'LSI'],
      // The paper counts a closing period.
      rows.map(({ published, ours }) => [
        published.label,
        beside(ours.words + 1, published.length, 1),
        beside(ours.first.LSI, published.lsi),
      ]),
    ),
    'heads-tests': formatTable(
      ['Forced MIRA minus', ...tested],
      generated.filter(({ ours }) => ours.tests).map(({ published, ours }) => [published.label, ...testCells(ours)]),
    ),
  };
}

/** Table 3, from every file of judged headlines in `folder`. */
export async function correlationTable(data: string, folder: string): Promise<Tables> {
  const files = (await readdir(folder)).filter((name) => /\.jsonl(?:\.gz)?$/.test(name)).sort();
  if (files.length === 0) throw new Error(`${folder} has no .jsonl files of judged headlines.`);
  const labels = (await Promise.all(files.map((name) => readLabels(join(folder, name))))).flat();
  const corpora = (split: string): string[] => ['blogs', 'news'].map((kind) => join(data, kind, `${split}.jsonl.gz`));
  return {
    'heads-3': formatCorrelations(await correlate(labels, corpora('test'), await learnLsi(...corpora('train')))),
  };
}
