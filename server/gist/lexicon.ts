import { hashText } from '../model/hash';
import { Column, fillRelative, WIDTH } from './columns';
import { CONTEXT_COUNT, type TermTable } from './features';
import { findHash } from '../model/lookup';

/** What the training corpus says of stems. Each column has one entry more than `stems`: the last is for the unknown. */
export interface Lexicon {
  /** Sorted hashes. */
  stems: Int32Array;
  idf: Uint8Array;
  titleRate: Uint8Array;
  /** The log of how much more often it reaches titles than its frequency and position would suggest. */
  titleLift: Int8Array;
  /** The share of the articles using it that repeat it. */
  burstiness: Uint8Array;
  /** The same as `titleLift` for a context, by the low bits of its hash. */
  contextLift: Int8Array;
}

/** Each value is stored in a byte, multiplied by this. */
export const SCALE = { idf: 20, titleRate: 255, titleLift: 32, burstiness: 64 };

export interface StemFacts {
  /** The natural log of the number of articles for each one that uses the stem. */
  idf: number;
  /** How often the stem is in the title, when it is in the body. */
  titleRate: number;
}

function entryOf(lexicon: Lexicon, stem: string): number {
  const entry = findHash(lexicon.stems, hashText(stem));
  return entry < 0 ? lexicon.stems.length : entry;
}

export function lookUpStem({ lexicon }: { lexicon: Lexicon }, stem: string): StemFacts {
  const entry = entryOf(lexicon, stem);
  return { idf: lexicon.idf[entry] / SCALE.idf, titleRate: lexicon.titleRate[entry] / SCALE.titleRate };
}

/** Fills the columns that depend on the training corpus. */
export function consultLexicon({ stems, rows, contexts }: TermTable, lexicon: Lexicon): void {
  const contextMask = lexicon.contextLift.length - 1;
  for (let term = 0, row = 0; term < stems.length; term++, row += WIDTH) {
    const entry = entryOf(lexicon, stems[term]);
    const idf = lexicon.idf[entry] / SCALE.idf;
    rows[row + Column.Idf] = idf;
    rows[row + Column.TitleRate] = lexicon.titleRate[entry] / SCALE.titleRate;
    rows[row + Column.TitleLift] = lexicon.titleLift[entry];
    rows[row + Column.Burstiness] = lexicon.burstiness[entry];
    rows[row + Column.RelativeTfIdf] = rows[row + Column.Frequency] * idf;
    rows[row + Column.RelativeEarliness] = rows[row + Column.Earliness] * Math.sqrt(idf);
    for (let i = 0; i < CONTEXT_COUNT; i++) {
      rows[row + Column.WordBeforeLift + i] = lexicon.contextLift[contexts[term * CONTEXT_COUNT + i] & contextMask];
    }
  }
  fillRelative(rows, Column.RelativeTfIdf, Column.RelativeTfIdf);
  fillRelative(rows, Column.RelativeEarliness, Column.RelativeEarliness);
}
