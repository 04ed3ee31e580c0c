import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import * as v from 'valibot';

/** Streams JSON lines with their numbers, gunzipped if the name ends in `.gz`. A bad line is named in the error. */
export async function* readJsonLines<Output>(
  path: string,
  schema: v.GenericSchema<unknown, Output>,
): AsyncGenerator<[record: Output, lineNumber: number]> {
  const file = createReadStream(path);
  // An error in either stream reaches the loop below through the last one.
  const input: Readable = path.endsWith('.gz') ? pipeline(file, createGunzip(), () => {}) : file;
  const lineSchema = v.pipe(v.string(), v.parseJson(), schema);
  let lineNumber = 0;
  try {
    for await (const line of createInterface({ input, crlfDelay: Infinity })) {
      lineNumber++;
      const json = line.trim();
      if (json === '') continue;
      const result = v.safeParse(lineSchema, json);
      if (!result.success) throw new Error(`${path}:${lineNumber}: ${faultOf(result.issues[0])}.`);
      yield [result.output, lineNumber];
    }
  } finally {
    input.destroy();
  }
}

function faultOf(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  if (field === null) return 'expected one JSON object';
  if (issue.input === undefined) return `"${field}" is missing`;
  return issue.kind === 'schema'
    ? `"${field}" should be of type ${issue.expected?.toLowerCase()}`
    : `"${field}" is wrong. ${issue.message}`;
}
