import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const REPORT_USAGE = `data:text/javascript,${encodeURIComponent(`
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));
`)}`;

export interface Usage {
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

export const USAGE_COLUMNS = ['Seconds', 'CPU seconds', 'Peak resident MB'];

/** Runs the built `heads` command. */
export function runHeads(dist: string, ...args: string[]): Usage {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', REPORT_USAGE, join(dist, 'cli.js'), ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1e3;
  if (status !== 0) throw new Error(`heads ${args[0]} failed:\n${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(stderr.trim().split('\n').at(-1)!);
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: maxRSS * 1.024e-3 };
}
