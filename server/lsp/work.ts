import type { Steps } from '../steps';

const SLICE_MS = 10;

/** Resolves to the result. `check` throws to leave off; a later call goes on from there. */
export type Work<Result> = (check: () => void) => Promise<Result>;

/** Runs steps in slices, between which other messages get through. Every request that waits for them shares them. */
export function shareWork<Result>(steps: Steps<Result>): Work<Result> {
  let outcome: { result: Result } | { error: unknown } | undefined;

  function advance(): void {
    const until = performance.now() + SLICE_MS;
    try {
      do {
        const step = steps.next();
        if (step.done) outcome = { result: step.value };
      } while (!outcome && performance.now() < until);
    } catch (error) {
      outcome = { error };
    }
  }

  return async (check) => {
    for (;;) {
      check();
      if (!outcome) advance();
      if (outcome && 'error' in outcome) throw outcome.error;
      if (outcome) return outcome.result;
      await new Promise((resume) => setTimeout(resume));
    }
  };
}
