import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

export interface SiteFile {
  id: string;
  source: string;
  split: string;
  path: string;
  title: string;
  text: string;
}

/** Whole source files, with their front matter. */
export function readSiteFiles(data: string, split: string): SiteFile[] {
  const lines = gunzipSync(readFileSync(join(data, 'blogs/files.jsonl.gz')))
    .toString()
    .trim()
    .split('\n');
  return lines.map((line): SiteFile => JSON.parse(line)).filter((file) => file.split === split);
}
