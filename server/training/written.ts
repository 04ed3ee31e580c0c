import * as v from 'valibot';
import { readRecords } from './evaluation/records';

/** By article id: plain headlines that a language model wrote from the body. */
export type WrittenHeadlines = ReadonlyMap<string, readonly string[]>;

const ENTRY = v.object({ id: v.string(), headlines: v.array(v.string()) });

export async function readWrittenHeadlines(path: string): Promise<WrittenHeadlines> {
  return new Map((await readRecords(path, ENTRY)).map(({ id, headlines }) => [id, headlines]));
}
