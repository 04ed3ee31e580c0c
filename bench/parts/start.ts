// From the start of a process to its first suggestion.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { formatTable } from '../../server/training/evaluation/table';
import { fileOf, SIZES, type Size } from '../articles';
import { inWorker, overStdio, withEditor, type Server } from '../editor';
import { median, milliseconds, rounded } from '../measure';
import { atMost, type Part } from '../part';
import { NODE_PEERS } from '../peers/peers';

const ROUNDS = 5;

const node = (args: string[], input = ''): unknown => execFileSync(process.execPath, args, { input, stdio: 'pipe' });

export const start: Part = async ({ dist, articles }) => {
  const textOf = (size: Size, round: number): string => fileOf(articles[size][round % articles[size].length]);
  const commandLine = (size: Size) => (round: number) =>
    node([join(dist, 'cli.js'), 'suggest', '-'], textOf(size, round));
  const server = (launch: (dist: string) => Server) => (round: number) =>
    withEditor(launch(dist), (editor) => editor.suggest(editor.open(textOf('post', round))));
  const cases: [string, (round: number) => unknown][] = [
    ['Node loading wink-nlp', () => node([NODE_PEERS, 'wink-nlp'])],
    ['`heads lsp`, post', server(overStdio)],
    ["The web build's worker, post", server(inWorker)],
    ...(Object.keys(SIZES) as Size[]).map((size): (typeof cases)[0] => [
      `\`heads suggest\`, ${size}`,
      commandLine(size),
    ]),
  ];

  const times = cases.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, [, run]] of cases.entries()) times[i].push(await milliseconds(() => run(round)));
  }
  const medians = times.map(median);
  const [wink, lsp, , , post] = medians;
  return {
    targets: [
      atMost('Start of `heads suggest` to its answer on a post: time, to Node loading wink-nlp', 2, post / wink),
      atMost('The same for `heads lsp`', 2, lsp / wink),
    ],
    tables: {
      start: formatTable(
        ['From the start', 'Median ms'],
        cases.map(([name], i) => [name, rounded(medians[i])]),
      ),
    },
  };
};
