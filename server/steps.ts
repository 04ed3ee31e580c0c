/** Long work that pauses now and then, so that a caller can cancel it or let other requests through. */
export type Steps<Result> = Generator<void, Result>;

export function runToEnd<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
