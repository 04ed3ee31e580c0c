import { availableParallelism } from 'node:os';
import { Tinypool } from 'tinypool';
import type { TASKS, TaskName } from './tasks';

type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
type Work<Name extends TaskName> = Awaited<ReturnType<Task<Name>>>;

const BATCH_SIZE = 16;
const BATCHES_PER_THREAD = 4;

/** Runs a task from `tasks.ts` on every item, on all cores. Results keep their order, and few are held at a time. */
export async function* mapInParallel<Name extends TaskName>(
  name: Name,
  settings: Parameters<Task<Name>>[0],
  items: Iterable<Parameters<Work<Name>>[0]> | AsyncIterable<Parameters<Work<Name>>[0]>,
  threads = availableParallelism(),
): AsyncGenerator<Awaited<ReturnType<Work<Name>>>> {
  const pool = new Tinypool({
    ...workerEntry(),
    minThreads: threads,
    maxThreads: threads,
    workerData: { name, settings },
  });
  const pending: Promise<Awaited<ReturnType<Work<Name>>>[]>[] = [];
  try {
    for await (const batch of inBatches(items)) {
      const results = pool.run(batch);
      // A failure is thrown when its turn comes, not as an unhandled rejection before that.
      results.catch(() => {});
      pending.push(results);
      if (pending.length >= threads * BATCHES_PER_THREAD) yield* await pending.shift()!;
    }
    for (const results of pending) yield* await results;
  } finally {
    await pool.destroy();
  }
}

async function* inBatches<Item>(items: Iterable<Item> | AsyncIterable<Item>): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  for await (const item of items) {
    if (batch.push(item) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** The bundle has a built worker beside it. Run from source, a thread needs tsx to load TypeScript. */
function workerEntry(): { filename: string; execArgv?: string[] } {
  if (!import.meta.url.endsWith('.ts')) return { filename: new URL('worker.js', import.meta.url).href };
  const tsx = new URL('../../node_modules/tsx/dist/esm/api/index.mjs', import.meta.url);
  const register = encodeURIComponent(`import { register } from ${JSON.stringify(tsx)}; register();`);
  return {
    filename: new URL('worker.ts', import.meta.url).href,
    execArgv: ['--import', `data:text/javascript,${register}`],
  };
}
