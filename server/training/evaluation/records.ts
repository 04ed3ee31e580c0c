import type * as v from 'valibot';
import { readJsonLines } from '../json-lines';

/** Reads a small file of JSON lines whole. */
export async function readRecords<Output>(path: string, schema: v.GenericSchema<unknown, Output>): Promise<Output[]> {
  const records: Output[] = [];
  for await (const [record] of readJsonLines(path, schema)) records.push(record);
  return records;
}

export function formatRecords(records: readonly object[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join('');
}
