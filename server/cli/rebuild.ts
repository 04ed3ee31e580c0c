import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createAnalyser } from '../language/analyser';
import { encodeModel } from '../model/file';
import { trainGistModel, type TrainedGist } from '../training/gist/train';
import { trainingLabelsOf } from '../training/headline/labels';
import { openCorpus } from '../training/headline/open-corpus';
import { trainHeadlineModel } from '../training/headline/train';
import { readLabels } from '../training/judging/labels';
import { trainLanguageModel } from '../training/language/train';
import { shippedSample } from '../training/paper/sample';
import { trainPaperModel } from '../training/paper/train';
import { readWrittenHeadlines } from '../training/written';
import { readModel } from './models';
import { openModelsFolder } from './train';
import { REBUILT_MODELS, type RebuiltModel } from './training-commands';

interface RebuildOptions {
  out: string;
  only: readonly RebuiltModel[];
  labels: string;
  written: string;
  seed: number;
}

/** Trains the shipped models in order, each on top of those before it. */
export async function rebuild(data: string, { out, only, labels, written, seed }: RebuildOptions): Promise<void> {
  const corpora = ['blogs', 'news'].map((folder) => join(data, folder, 'train.jsonl.gz'));
  const language = (): Uint8Array => readModel('language', out);
  // The headline model needs the gist trainer's held-out lexicons, which no model file keeps.
  let trainedGist: TrainedGist | undefined;
  const gist = async (): Promise<TrainedGist> =>
    (trainedGist ??= await trainGistModel(
      corpora,
      await readWrittenHeadlines(written),
      createAnalyser(language()),
      seed,
    ));
  const recipes: Record<RebuiltModel, { needs: string[]; train(): Promise<Uint8Array> }> = {
    language: {
      needs: [join(data, 'syntax', 'silver-train.conllu.gz')],
      train: () => trainLanguageModel(data, { seed }),
    },
    gist: {
      needs: [...corpora, written],
      train: async () => encodeModel('gist', (await gist()).model),
    },
    headline: {
      needs: [...corpora, written, labels],
      train: async () =>
        trainHeadlineModel(openCorpus(data, await readWrittenHeadlines(written)), {
          language: language(),
          gist: readModel('gist', out),
          heldOutLexicons: (await gist()).heldOutLexicons,
          labels: trainingLabelsOf(await readLabels(labels)),
          seed,
        }),
    },
    paper: {
      needs: corpora,
      train: () => trainPaperModel(shippedSample(data), { language: language(), seed }),
    },
  };

  const names = REBUILT_MODELS.filter((name) => only.includes(name));
  const missing = [...new Set(names.flatMap((name) => recipes[name].needs))].filter((path) => !existsSync(path));
  if (missing.length > 0) throw new Error(missing.map((path) => `There is no training file at ${path}.`).join('\n'));
  const save = openModelsFolder(out);
  for (const name of names) save(name, await recipes[name].train());
}
