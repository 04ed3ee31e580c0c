// The server's resident memory with many open documents, and over a long session with one.
import { readFileSync } from 'node:fs';
import { KeywordsRequest } from '../../server/lsp/protocol';
import { formatTable } from '../../server/training/evaluation/table';
import { fileOf } from '../articles';
import { overStdio, withEditor, type Editor } from '../editor';
import { rounded } from '../measure';
import { atMost, type Part } from '../part';

const DOCUMENTS = 1000;
const EDITS = 20_000;
/** The other requests are for keywords, which keeps the run short. */
const HOVER_EVERY = 10;
const READINGS = 5;

/** The memory after each equal share of the steps. */
function watch(dist: string, steps: number, prepare: (editor: Editor) => (step: number) => unknown): Promise<number[]> {
  const server = overStdio(dist);
  return withEditor(server, async (editor) => {
    const readings: number[] = [];
    const run = prepare(editor);
    for (let step = 1; step <= steps; step++) {
      await run(step);
      if (step % (steps / READINGS) === 0) readings.push(server.residentMegabytes());
    }
    return readings;
  });
}

/** A word for each number, so that every edit brings words that no cache holds. */
const newWord = (step: number): string => step.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[Number(digit)]);

export const memory: Part = async ({ dist, articles: { all }, scale }) => {
  const documents = (closes: boolean): Promise<number[]> =>
    watch(dist, DOCUMENTS, (editor) => async (step) => {
      const uri = editor.open(fileOf(all[step % all.length]));
      await editor.suggest(uri);
      if (closes) editor.close(uri);
    });
  const [closed, open] = [await documents(true), await documents(false)];
  const article = readFileSync('examples/night-ferry.md', 'utf8');
  const edits = await watch(dist, EDITS * scale, (editor) => {
    const uri = editor.open(article);
    return (step) => {
      editor.edit(uri, article.replaceAll('ferry', `ferry${newWord(step)}`));
      if (step % HOVER_EVERY === 0) return editor.onTitle('hover', uri);
      return editor.connection.sendRequest(KeywordsRequest, { uri });
    };
  });
  return {
    targets: [
      atMost('Server memory after 1,000 documents', 200, closed.at(-1), ' MB'),
      atMost('The same, with all of them still open', 200, open.at(-1), ' MB'),
    ],
    tables: {
      memory: formatTable(
        ['Resident MB after', ...closed.map((_, i) => `${(100 * (i + 1)) / READINGS}%`)],
        [
          ['1,000 documents, each opened, given headlines and closed', ...closed.map(rounded)],
          ['The same, left open', ...open.map(rounded)],
          [`${rounded(EDITS * scale)} edits with new words, each followed by a request`, ...edits.map(rounded)],
        ],
      ),
    },
  };
};
