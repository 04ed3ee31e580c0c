import { SingleBar } from 'cli-progress';

/** Passes `items` through while drawing a bar on standard error, or a count if `total` is unknown. Terminals only. */
export async function* withProgress<Item>(
  label: string,
  items: Iterable<Item> | AsyncIterable<Item>,
  total?: number,
): AsyncGenerator<Item> {
  const gauge = total === undefined ? '{value} | {duration_formatted}' : '{bar} {value}/{total} | {eta_formatted} left';
  const bar = new SingleBar({ format: `{label} ${gauge}`, barsize: 30, linewrap: true, etaBuffer: 1000 });
  bar.start(total ?? Infinity, 0, { label });
  try {
    for await (const item of items) {
      yield item;
      bar.increment();
    }
  } finally {
    bar.stop();
  }
}
