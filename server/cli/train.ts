import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { readCorpus } from '../training/corpus';
import { trainHeadlineModel } from '../training/headline/train';
import type { LearnerName } from '../training/learners';
import { trainPaperModel } from '../training/paper/train';
import { readModel } from './models';
import { printLines } from './terminal';
import { writeAtomically } from './write-file';

interface TrainOptions {
  out: string;
  kind: 'headline' | 'paper';
  learner?: LearnerName;
  epochs?: number;
  seed: number;
}

export async function train(path: string, { out, kind, ...training }: TrainOptions): Promise<void> {
  const save = openModelsFolder(out);
  // `--models` will read articles with that folder's own language and gist models, if it has any; so must training.
  const options = { ...training, language: readModel('language', out) };
  const model =
    kind === 'paper'
      ? trainPaperModel(readCorpus(path), options)
      : trainHeadlineModel(readCorpus(path), { ...options, gist: readModel('gist', out) });
  save(kind, await model);
}

/** Fails now, and not after hours of training, if models cannot be saved there. */
export function openModelsFolder(folder: string): (name: string, model: Uint8Array) => void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Error(`Cannot use ${folder} as a models folder: ${(error as Error).message}.`);
  }
  return (name, model) => {
    const path = join(folder, `${name}.model`);
    writeAtomically(path, model);
    printLines([`Wrote ${path} (${Math.ceil(model.length / 1000)} kB)`]);
  };
}
