/** CPU time of all the threads of this process. Unlike the clock, it stands still while other programs run. */
export function cpuMilliseconds(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** By nearest rank. */
export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Three significant digits, or the whole number if that is longer. */
export const rounded = (value: number): string =>
  value >= 99.95 ? Math.round(value).toLocaleString('en') : value.toPrecision(3);
