import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** Half of what V8 would take, and still room for all that a post allocates. */
const YOUNG_GENERATION_BYTES = 16 * 2 ** 20;

/** Its greatest size can be set only on Node's command line, but its growth can be stopped at any time. */
function limitYoungGeneration(): void {
  new PerformanceObserver(() => {
    const size = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')?.space_size ?? 0;
    // It shrinks while the process is idle, and must then be free to grow again.
    setFlagsFromString(`--semi-space-growth-factor=${size < YOUNG_GENERATION_BYTES ? 2 : 1}`);
  }).observe({ entryTypes: ['gc'] });
}

let isLimited = false;

/** Trades a little speed for memory, in a process that runs long. */
export function limitHeapGrowth(): void {
  if (isLimited) return;
  isLimited = true;
  // Left alone, V8 lets garbage pile up to four times the live heap, in every thread.
  setFlagsFromString('--heap-growing-percent=30');
  limitYoungGeneration();
}
