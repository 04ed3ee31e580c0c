import { readFile } from 'node:fs/promises';
import * as v from 'valibot';

/** Reads a small file of JSON lines. A line that does not fit `schema` gets an error with its file and number. */
export async function readRecords<Output>(path: string, schema: v.GenericSchema<unknown, Output>): Promise<Output[]> {
  return (await readFile(path, 'utf8')).split('\n').flatMap((line, index) => {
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
