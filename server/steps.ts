/** Long work that pauses now and then, so that a caller can cancel it or let other requests through. */
export type Steps<Result> = Generator<void, Result>;

export function runToEnd<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Sentences, or things that take as long. */
const ITEMS_A_STEP = 256;

export function* inSteps<Item>(items: readonly Item[], visit: (item: Item, index: number) => void): Steps<void> {
  for (let from = 0; from < items.length; from += ITEMS_A_STEP) {
    if (from > 0) yield;
    const to = Math.min(items.length, from + ITEMS_A_STEP);
    for (let index = from; index < to; index++) visit(items[index], index);
  }
}
