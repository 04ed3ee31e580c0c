// Times `heads learn` beside `heads suggest`, and `heads check` on a small and a large site. Build first.
// Usage: npx tsx bench/site-speed.ts DATA [--dist dist] [--large 10000]
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { formatTable } from '../server/training/evaluation/table';
import { runHeads, USAGE_COLUMNS } from './command';
import { rounded } from './measure';
import { readSiteFiles } from './site-files';

const SMALL = 500;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { dist: { type: 'string', default: 'dist' }, large: { type: 'string', default: '10000' } },
});
const files = await readSiteFiles(positionals[0], 'dev');
const root = mkdtempSync(join(tmpdir(), 'heads-speed-'));

function writeSite(name: string, count: number): string {
  mkdirSync(join(root, name));
  for (let at = 0; at < count; at++) writeFileSync(join(root, name, `${at}.md`), files[at % files.length].text);
  return join(root, name);
}

function measure(posts: number, ...args: string[]): (string | number)[] {
  return [args[0], posts, ...Object.values(runHeads(options.dist, ...args)).map(rounded)];
}

try {
  const [small, large] = [writeSite('small', SMALL), writeSite('large', Number(options.large))];
  const rows = [
    measure(SMALL, 'suggest', ...readdirSync(small).map((name) => join(small, name))),
    measure(SMALL, 'learn', small, '--out', join(root, 'style')),
    measure(SMALL, 'check', small, '--max-flagged', String(SMALL)),
    measure(Number(options.large), 'check', large, '--max-flagged', options.large),
  ];
  console.log(formatTable(['Command', 'Posts', ...USAGE_COLUMNS], rows));
} finally {
  rmSync(root, { recursive: true });
}
