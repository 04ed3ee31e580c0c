import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createEngine, type Engine, type ModelFiles } from '../engine';

const shippedFolder = (): string =>
  join(dirname(createRequire(import.meta.url).resolve('heads-headlines/package.json')), 'models');

/** The model in `folder` if it has that one, else the shipped one. */
export function readModel(name: string, folder?: string): Uint8Array {
  const file = `${name}.model`;
  if (folder !== undefined && !existsSync(folder)) throw new Error(`There is no models folder at ${folder}.`);
  return readFileSync(
    folder !== undefined && existsSync(join(folder, file)) ? join(folder, file) : join(shippedFolder(), file),
  );
}

export function readModels(folder?: string): ModelFiles {
  return {
    language: readModel('language', folder),
    gist: readModel('gist', folder),
    headline: readModel('headline', folder),
  };
}

export const loadEngine = (folder?: string): Engine => createEngine(readModels(folder));
