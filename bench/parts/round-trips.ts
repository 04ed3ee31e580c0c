// Requests that should cost next to nothing, and how a book's analysis treats the others.
import { setTimeout as sleep } from 'node:timers/promises';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { SuggestRequest } from '../../server/lsp/protocol';
import { formatTable } from '../../server/training/evaluation/table';
import { fileOf } from '../articles';
import { overStdio, withEditor, type Editor } from '../editor';
import { midParagraph } from '../features';
import { median, milliseconds, rounded } from '../measure';
import { atMost, type Part } from '../part';

const ROUNDS = 3000;
const CANCEL_AFTER_MS = 50;

/** The requests take turns, so that a busy machine slows them all. */
async function medians(requests: (() => unknown)[]): Promise<number[]> {
  const times = requests.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, request] of requests.entries()) times[i].push(await milliseconds(request));
  }
  return times.map(median);
}

async function cancelling({ connection }: Editor, uri: string): Promise<number> {
  const source = new CancellationTokenSource();
  const request = connection.sendRequest(
    SuggestRequest,
    { uri, target: { kind: 'title' }, steering: {} },
    source.token,
  );
  const ended = request.catch(() => undefined);
  await sleep(CANCEL_AFTER_MS);
  source.cancel();
  return milliseconds(() => ended);
}

async function longestWait(busy: Promise<unknown>, request: () => unknown): Promise<number> {
  let [longest, isBusy] = [0, true];
  void busy.then(() => (isBusy = false));
  while (isBusy) longest = Math.max(longest, await milliseconds(request));
  return longest;
}

export const roundTrips: Part = ({ dist, articles }) =>
  withEditor(overStdio(dist), async (editor) => {
    for (const sample of articles.warmUp) await editor.suggest(editor.open(fileOf(sample)));
    const post = editor.open(fileOf(articles.post[0]));
    const prose = midParagraph(articles.post[0]);
    const hover = (): Promise<unknown> => editor.onTitle('hover', post);
    if (!(await hover())) throw new Error('The first post has no hover to repeat.');
    const [empty, repeated, away] = await medians([
      () => editor.onTitle('hover', 'untitled:closed'),
      hover,
      () => editor.codeActions(post, prose),
    ]);

    const book = editor.open(fileOf(articles.book[0]));
    const rows = {
      'An empty round trip: a hover in no open file': empty,
      'A repeated hover': repeated,
      'Code actions away from a heading': away,
      'Cancelling a request on the book': await cancelling(editor, book),
      "Another file's longest wait while the book is analysed": await longestWait(editor.suggest(book), hover),
    };
    return {
      targets: [
        atMost('A repeated hover: time, to an empty round trip', 2, repeated / empty),
        atMost('Code actions away from a heading: time, to an empty round trip', 2, away / empty),
      ],
      tables: {
        'round-trips': formatTable(
          ['Request', 'ms'],
          Object.entries(rows).map(([name, ms]) => [name, rounded(ms)]),
        ),
      },
    };
  });
