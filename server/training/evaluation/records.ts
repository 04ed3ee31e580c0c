import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import * as v from 'valibot';

/** Reads a small file of JSON lines, gzipped if its name ends in `.gz`. A bad line is named in the error. */
export async function readRecords<Output>(path: string, schema: v.GenericSchema<unknown, Output>): Promise<Output[]> {
  const bytes = await readFile(path);
  return (path.endsWith('.gz') ? gunzipSync(bytes) : bytes)
    .toString()
    .split('\n')
    .flatMap((line, index) => {
      if (line.trim() === '') return [];
      const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line.trim());
      if (result.success) return [result.output];
      const [issue] = result.issues;
      throw new Error(`${path}:${index + 1}: ${v.getDotPath(issue) ?? 'the line'} is wrong. ${issue.message}.`);
    });
}

export function formatRecords(records: readonly object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}
