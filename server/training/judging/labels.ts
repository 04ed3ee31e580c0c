import * as v from 'valibot';
import { readRecords } from '../evaluation/records';
import type { Sample } from '../evaluation/samples';
import type { Systems } from '../evaluation/systems';
import { MARK_PATTERN, readMarks } from './marks';
import { disguise, makeSheets } from './sheets';

/** Rank 1 is a system's first headline. */
const ORIGIN = v.object({ system: v.string(), rank: v.number(), score: v.optional(v.number()) });

const BLIND_KEY_ENTRY = v.object({
  number: v.number(),
  id: v.string(),
  headlines: v.array(v.string()),
  /** For each headline, every system that wrote it. */
  origins: v.array(v.array(ORIGIN)),
});

const LABEL = v.object({
  id: v.string(),
  headline: v.string(),
  origins: v.array(ORIGIN),
  /** One for each judge, such as "54ny". */
  marks: v.pipe(v.array(v.pipe(v.string(), v.regex(MARK_PATTERN))), v.nonEmpty()),
});

type BlindKeyEntry = v.InferOutput<typeof BLIND_KEY_ENTRY>;
/** A judged headline. It holds none of its article's text, so it can be published. */
export type Label = v.InferOutput<typeof LABEL>;

/** Sheets that mix the headlines of all `systems`, and the key that tells them apart. */
export function makeBlindSheets(
  samples: readonly Sample[],
  systems: Systems,
  seed: number,
): { sheets: string[]; key: BlindKeyEntry[] } {
  const offers = new Map<string, ({ text: string } & Label['origins'][number])[]>();
  const items = samples.map((sample) => {
    if (offers.has(sample.id)) throw new Error(`Two articles have the id "${sample.id}".`);
    const offered = [...systems].flatMap(([system, suggest]) =>
      suggest(sample).map(({ text, score }, index) => ({ text, system, rank: index + 1, score })),
    );
    offers.set(sample.id, offered);
    return { id: sample.id, blocks: sample.document.blocks, headlines: offered.map(({ text }) => text) };
  });
  const { sheets, key } = makeSheets(items, seed);
  const originsOf = (id: string, headline: string): Label['origins'] =>
    offers.get(id)!.flatMap(({ text, ...origin }) => (disguise(text) === disguise(headline) ? [origin] : []));
  return {
    sheets,
    key: key.map((entry) => ({ ...entry, origins: entry.headlines.map((headline) => originsOf(entry.id, headline)) })),
  };
}

/** Joins a key file with each judge's marks. */
export async function collectLabels(keyFile: string, judges: readonly string[]): Promise<Label[]> {
  const key = await readRecords(keyFile, BLIND_KEY_ENTRY);
  const marked: Map<number, string[]>[] = [];
  for (const judge of judges) marked.push(await readMarks(judge, key));
  return key.flatMap(({ number, id, headlines, origins }) =>
    headlines.map((headline, i) => ({
      id,
      headline,
      origins: origins[i],
      marks: marked.map((marks) => marks.get(number)![i]),
    })),
  );
}

export function readLabels(path: string): Promise<Label[]> {
  return readRecords(path, LABEL);
}
