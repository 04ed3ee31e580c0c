import { setFlagsFromString } from 'node:v8';

/** For a process that runs long. Left alone, V8 lets garbage pile up to four times the live heap, in every thread. */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=30');
}
