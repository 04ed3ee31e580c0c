// Times `heads learn` beside `heads suggest`, and `heads check` on a small and a large site. Build first.
// Usage: npx tsx bench/site-speed.ts DATA [--cli dist/cli.js] [--large 10000]
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { figure, formatTable } from '../server/training/evaluation/table';
import { readSiteFiles } from './site-files';

const SMALL = 500;
const REPORT_USAGE = `import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { cli: { type: 'string', default: 'dist/cli.js' }, large: { type: 'string', default: '10000' } },
});
const files = readSiteFiles(positionals[0], 'dev');
const root = mkdtempSync(join(tmpdir(), 'heads-speed-'));

function writeSite(name: string, count: number): string {
  mkdirSync(join(root, name));
  for (let at = 0; at < count; at++) writeFileSync(join(root, name, `${at}.md`), files[at % files.length].text);
  return join(root, name);
}

function measure(posts: number, ...args: string[]): (string | number)[] {
  const hook = `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`;
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--import', hook, options.cli, ...args], {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(stderr);
  const seconds = [(performance.now() - start) / 1e3, (userCPUTime + systemCPUTime) / 1e6];
  return [args[0], posts, ...seconds.map((each) => figure(each, 1)), figure(maxRSS / 1024, 0)];
}

try {
  const [small, large] = [writeSite('small', SMALL), writeSite('large', Number(options.large))];
  const rows = [
    measure(SMALL, 'suggest', ...readdirSync(small).map((name) => join(small, name))),
    measure(SMALL, 'learn', small, '--out', join(root, 'style')),
    measure(SMALL, 'check', small, '--max-flagged', String(SMALL)),
    measure(Number(options.large), 'check', large, '--max-flagged', options.large),
  ];
  console.log(formatTable(['Command', 'Posts', 'Seconds', 'CPU seconds', 'Peak MB'], rows));
} finally {
  rmSync(root, { recursive: true });
}
