// Tables 1, 3 and 5 of Doran et al. (2004), for task 1.
import type { Analyser } from '../../../language/article';
import type { Feature } from '../../gist/doran/cases';
import { reproduceDoran } from '../../gist/doran/reproduce';
import { RUNS, type Run } from '../../gist/doran/runs';
import { beside, figure, formatTable } from '../table';
import type { Tables } from './page';

const TABLE_1: Record<Run, number[]> = {
  130: [0.217, 0.024, 0.003, 0, 0.167, 0.097],
  131: [0.219, 0.025, 0.003, 0, 0.176, 0.102],
  132: [0.154, 0.023, 0.005, 0.001, 0.129, 0.077],
};

const TABLE_3: Record<Run, number[]> = {
  130: [0.293, 0.039, 0.006, 0.001, 0.226, 0.141],
  131: [0.298, 0.046, 0.009, 0.002, 0.239, 0.148],
  132: [0.208, 0.038, 0.009, 0.002, 0.174, 0.113],
};

const TABLE_5: Record<Feature | 'nothing', [recall: number, precision: number, rouge1: number]> = {
  nothing: [19, 68.9, 0.3054],
  position: [11.2, 73.8, 0.2813],
  tf: [3.1, 59.9, 0.2538],
  idf: [15.2, 69, 0.29],
  Lex: [17.8, 67.6, 0.3018],
  Noun: [19.4, 68.3, 0.308],
  Verb: [18.8, 68, 0.305],
  Adj: [19.1, 68.9, 0.3051],
  'Noun Compound': [18.6, 67.6, 0.3002],
};

function runTable(ours: Record<Run, Record<string, number>>, published: Record<Run, number[]>): string {
  return formatTable(
    ['Run', ...Object.keys(ours[RUNS[0]]).map((variant) => `ROUGE-${variant}`)],
    RUNS.map((run) => [run, ...Object.values(ours[run]).map((value, column) => beside(value, published[run][column]))]),
  );
}

export async function doranTables(data: string, analyser: Analyser): Promise<Tables> {
  const { table1, table3, table5, longerPaths } = await reproduceDoran(data, analyser);
  return {
    'doran-1': runTable(table1, TABLE_1),
    'doran-3': runTable(table3, TABLE_3),
    'doran-5': formatTable(
      ['Removed', 'Recall, %', 'Precision, %', 'ROUGE-1'],
      table5.map(({ removed, recall, precision, rouge1 }) => {
        const published = TABLE_5[removed ?? 'nothing'];
        return [
          removed ?? 'nothing',
          beside(100 * recall, published[0], 1),
          beside(100 * precision, published[1], 1),
          beside(rouge1, published[2]),
        ];
      }),
    ),
    'doran-paths': formatTable(
      ['Weight of a longer path', ...longerPaths.map(({ strength }) => figure(strength, 1))],
      [['ROUGE-1', ...longerPaths.map(({ rouge1 }) => figure(rouge1))]],
    ),
  };
}
