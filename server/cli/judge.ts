import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { formatRecords } from '../training/evaluation/records';
import { learnLsi, readSamples, type Sample } from '../training/evaluation/samples';
import { correlate, formatCorrelations } from '../training/judging/correlations';
import { collectLabels, makeBlindSheets } from '../training/judging/labels';
import { formatTally, tally } from '../training/judging/tally';
import { systemsToCompare, type ComparisonOptions } from './comparison';

interface SheetOptions extends ComparisonOptions {
  out: string;
  key: string;
  seed: number;
}

interface TallyOptions {
  corpus?: string;
  train?: string;
  save?: string;
  json?: boolean;
}

function write(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, file.endsWith('.gz') ? gzipSync(text) : text);
}

export async function writeSheets(corpus: string, options: SheetOptions): Promise<void> {
  const { out, key: keyFile, seed } = options;
  if ((resolve(keyFile) + sep).startsWith(resolve(out) + sep)) {
    throw new Error(`Keep the key outside ${out}, where the judges would see it.`);
  }
  // Marks mean nothing once their sheets or key have changed.
  if (existsSync(keyFile)) throw new Error(`${keyFile} exists, and marks may depend on it. Name a new key.`);
  if (existsSync(out) && readdirSync(out).length > 0) throw new Error(`${out} is not empty. Name a new folder.`);

  const systems = await systemsToCompare(options, { outsideCount: 1 });
  const samples: Sample[] = [];
  for await (const sample of readSamples(corpus, options)) samples.push(sample);
  const { sheets, key } = makeBlindSheets(samples, systems, seed);
  write(keyFile, formatRecords(key));
  sheets.forEach((sheet, index) => {
    const file = join(out, `sheet-${String(index + 1).padStart(2, '0')}.txt`);
    write(file, sheet);
    console.log(file);
  });
}

export async function tallyMarks(keyFile: string, judges: string[], options: TallyOptions): Promise<void> {
  const { corpus, train, save, json } = options;
  if (save !== undefined && [keyFile, ...judges].some((input) => resolve(input) === resolve(save))) {
    throw new Error(`Saving to ${save} would overwrite an input.`);
  }
  const labels = await collectLabels(keyFile, judges);
  const result = tally(labels);
  const correlations =
    corpus === undefined ? undefined : await correlate(labels, [corpus], await learnLsi(train ?? corpus));
  if (save !== undefined) write(save, formatRecords(labels));
  if (json) console.log(JSON.stringify({ ...result, correlations }));
  else console.log(formatTally(result) + (correlations ? `\n\n${formatCorrelations(correlations)}` : ''));
}
