import { availableParallelism } from 'node:os';

/** Passes items through, showing progress. It may throw to cancel the work. */
export type Watch = <Item>(
  label: string,
  items: Iterable<Item> | AsyncIterable<Item>,
  total: number,
) => AsyncIterable<Item>;

/** Loading the models in a thread takes about as long as reading this many posts. */
const POSTS_PER_THREAD = 64;

export const threadsFor = (posts: number): number =>
  Math.min(availableParallelism(), Math.ceil((posts + 1) / POSTS_PER_THREAD));
