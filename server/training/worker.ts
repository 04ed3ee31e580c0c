// The entry of each thread that `mapInParallel` starts.
import { workerData } from 'node:worker_threads';
import { TASKS, type TaskName } from './tasks';

type Work = (item: unknown) => unknown;

async function setUp({ name, settings }: { name: TaskName; settings: unknown }): Promise<Work> {
  const task = (await TASKS[name]()) as (settings: unknown) => Work | Promise<Work>;
  return task(settings);
}

let work: Work | undefined;

export default async function runBatch(batch: unknown[]): Promise<unknown[]> {
  // Tinypool puts its own data first.
  work ??= await setUp(workerData[1]);
  const results = [];
  for (const item of batch) results.push(await work(item));
  return results;
}
