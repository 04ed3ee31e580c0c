import { existsSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { assertWritable, writeAtomically } from '../cli/write-file';
import { printStyle } from '../style/file';
import { mapInParallel } from '../training/pool';
import type { Example } from '../training/style/example';
import { learnStyle } from '../training/style/learn';
import { detailsOf, summaryOf } from '../training/style/report';
import { crossValidate, FOLDS, type Trial } from '../training/style/validate';
import type { ReadingOptions, Unreadable } from './assess';
import { findPosts, slashed, type Search } from './find-posts';
import { readStyle } from './style-files';
import { threadsFor, type Watch } from './work';

/** More would cost memory and teach little. */
const MAX_POSTS = 1000;
const IN_DRAFTS_FOLDER = /(?:^|\/)_?drafts\//;

export interface LearnOptions extends ReadingOptions {
  out: string;
  /** Replaces `out` even if it is not a style that this version reads. */
  force?: boolean;
}

export interface LearnReport {
  summary: string;
  details: string[];
  unreadable: Unreadable[];
}

/** The file to write holds something that the writer may want to keep. */
export class OccupiedError extends Error {}

async function assertReplaceable({ out, force }: LearnOptions): Promise<void> {
  try {
    if (!existsSync(dirname(out))) throw new Error('its folder does not exist');
    assertWritable(out);
  } catch (cause) {
    throw new Error(`Cannot write ${out}: ${(cause as Error).message}.`, { cause });
  }
  if (force || !existsSync(out)) return;
  await readStyle(out).catch(({ message }: Error) => {
    throw new OccupiedError(`${message} It was left as it is.`);
  });
}

function spreadSample(files: readonly string[]): string[] {
  const count = Math.min(files.length, MAX_POSTS);
  return Array.from({ length: count }, (_, at) => files[Math.floor((at * files.length) / count)]);
}

/** Learns from the published posts that `search` finds in its one folder, and writes the style. If `watch` throws, nothing is written. */
export async function learnSite(search: Search, options: LearnOptions, watch: Watch): Promise<LearnReport> {
  const folder = resolve(search.cwd, search.targets[0]);
  const files = (await findPosts(search)).filter((file) => !IN_DRAFTS_FOLDER.test(slashed(relative(folder, file))));
  await assertReplaceable(options);
  const sources = spreadSample(files).map((file) => ({ file }));
  const results = mapInParallel('styleExample', options, sources, threadsFor(sources.length));
  const [examples, unreadable, trials] = [[] as Example[], [] as Unreadable[], [] as Trial[]];
  for await (const result of watch('Reading posts', results, sources.length)) {
    if (result && 'error' in result) unreadable.push(result);
    else if (result) examples.push(result);
  }
  if (examples.length < FOLDS) {
    throw new Error(`Learning needs ${FOLDS} published, titled posts in English, and found ${examples.length}.`);
  }
  for await (const fold of watch('Testing on held-back posts', crossValidate(examples), FOLDS)) trials.push(...fold);
  const learned = learnStyle(examples, trials);
  await assertReplaceable(options);
  writeAtomically(options.out, printStyle(learned.style));
  return { summary: summaryOf(learned), details: detailsOf(learned), unreadable };
}
