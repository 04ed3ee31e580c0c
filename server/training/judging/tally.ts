import { intraclassCorrelation, mean } from '../evaluation/statistics';
import { figure, formatTable } from '../evaluation/table';
import type { Label } from './labels';
import { medianMark, parseMark, type Mark } from './marks';

const BAND_WIDTH = 20;
const MARK_FIELDS = ['grammar', 'informativeness', 'unfaithful', 'usable'] as const;

interface SystemTally {
  system: string;
  /** Articles for which it gave a headline. */
  answered: number;
  headlines: number;
  /** Shares of all articles: to give no headline is to give no usable one. */
  firstUsable: number;
  anyUsable: number;
  firstGrammar: number;
  allGrammar: number;
  firstInformativeness: number;
  /** Share of all its headlines. */
  unfaithful: number;
  bands: { from: number; to: number; headlines: number; usable: number }[];
}

export interface Tally {
  articles: number;
  judges: number;
  systems: SystemTally[];
  agreement: Record<keyof Mark, number>;
}

const meanOf = (marks: readonly Mark[], field: keyof Mark): number => mean(marks.map((mark) => Number(mark[field])));

function scoreBands(marks: readonly (Mark & { score?: number })[]): SystemTally['bands'] {
  return Array.from({ length: 100 / BAND_WIDTH }, (_, band) => {
    const from = band * BAND_WIDTH;
    const next = from + BAND_WIDTH < 100 ? from + BAND_WIDTH : 101;
    const inBand = marks.filter(({ score }) => score !== undefined && score >= from && score < next);
    return { from, to: next - 1, headlines: inBand.length, usable: meanOf(inBand, 'usable') };
  }).filter(({ headlines }) => headlines > 0);
}

export function tally(labels: readonly Label[]): Tally {
  const articles = new Set(labels.map(({ id }) => id)).size;
  const judged = labels.flatMap(({ id, origins, marks }) =>
    origins.map((origin) => ({ id, ...origin, ...medianMark(marks) })),
  );
  const systems = [...new Set(judged.map(({ system }) => system))].sort().map((system) => {
    const all = judged.filter((headline) => headline.system === system);
    const first = all.filter(({ rank }) => rank === 1);
    const usableShare = (headlines: typeof all): number =>
      new Set(headlines.filter(({ usable }) => usable).map(({ id }) => id)).size / articles;
    return {
      system,
      answered: first.length,
      headlines: all.length,
      firstUsable: usableShare(first),
      anyUsable: usableShare(all),
      firstGrammar: meanOf(first, 'grammar'),
      allGrammar: meanOf(all, 'grammar'),
      firstInformativeness: meanOf(first, 'informativeness'),
      unfaithful: meanOf(all, 'unfaithful'),
      bands: scoreBands(all),
    };
  });
  const agreementOn = (field: keyof Mark): number =>
    intraclassCorrelation(labels.map(({ marks }) => marks.map((mark) => Number(parseMark(mark)[field]))));
  const agreement = Object.fromEntries(MARK_FIELDS.map((field) => [field, agreementOn(field)])) as Tally['agreement'];
  return { articles, judges: labels[0]?.marks.length ?? 0, systems, agreement };
}

const percent = (share: number): string => `${figure(share * 100, 1)}%`;

const COLUMNS: Record<string, (row: SystemTally) => string | number> = {
  System: (row) => row.system,
  Articles: (row) => row.answered,
  Headlines: (row) => row.headlines,
  'First usable': (row) => percent(row.firstUsable),
  'Any usable': (row) => percent(row.anyUsable),
  'Grammar, first': (row) => figure(row.firstGrammar, 2),
  'Grammar, all': (row) => figure(row.allGrammar, 2),
  'Informativeness, first': (row) => figure(row.firstInformativeness, 2),
  'Unfaithful, all': (row) => percent(row.unfaithful),
};

export function formatTally({ articles, judges, systems, agreement }: Tally): string {
  const rows = systems.map((row) => Object.values(COLUMNS).map((cell) => cell(row)));
  const bands = systems.flatMap(({ system, bands }) =>
    bands.map(({ from, to, headlines, usable }) => [system, `${from} to ${to}`, headlines, percent(usable)]),
  );
  return [
    `Articles: ${articles}. Judges: ${judges}, of whose marks the median counts.`,
    formatTable(Object.keys(COLUMNS), rows),
    `Agreement, ICC(2,1): ${MARK_FIELDS.map((field) => `${field} ${figure(agreement[field], 2)}`).join(', ')}.`,
    ...(bands.length > 0 ? [formatTable(['System', 'Score', 'Headlines', 'Usable'], bands)] : []),
  ].join('\n\n');
}
