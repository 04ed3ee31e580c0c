import { join } from 'node:path';
import * as v from 'valibot';
import { readRecords } from '../server/training/evaluation/records';

const text = v.string();
const SITE_FILE = v.object({ id: text, source: text, split: text, path: text, title: text, text });
export type SiteFile = v.InferOutput<typeof SITE_FILE>;

/** Whole source files, with their front matter: those of one split, or all. */
export async function readSiteFiles(data: string, split?: string): Promise<SiteFile[]> {
  const files = await readRecords(join(data, 'blogs/files.jsonl.gz'), SITE_FILE);
  return files.filter((file) => file.split === (split ?? file.split));
}
