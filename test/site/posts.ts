// A small site of its own kind: Title Case how-to titles, and the site's name in every post.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve(process.env.HEADS_CLI ?? 'dist/cli.js');

export const JOBS = [
  ['Patch', 'Canvas Sail'],
  ['Paint', 'Wooden Hull'],
  ['Splice', 'Mooring Rope'],
  ['Clean', 'Bilge Pump'],
  ['Replace', 'Brass Cleat'],
  ['Varnish', 'Spruce Mast'],
  ['Repair', 'Cracked Rudder'],
  ['Install', 'Solar Panel'],
  ['Adjust', 'Magnetic Compass'],
  ['Inspect', 'Rusty Anchor'],
];

function bodyOf(job: string[]) {
  const [verb, thing] = job.map((words) => words.toLowerCase());
  return `In this post we show how to ${verb} a ${thing} in one afternoon. Every boat at Tidewater needs this job sooner or later, and Tidewater members can borrow the tools.

Look at the ${thing} in good light before you start. Work slowly, and let the ${thing} dry overnight. Ask at the Tidewater office if you need help.
`;
}

export const postOf = (job: string[], fields = `title: How to ${job[0]} a ${job[1]}\ntags: [boat]`) =>
  `---\n${fields}\n---\n\n${bodyOf(job)}`;

export const POSTS = Object.fromEntries(JOBS.map((job) => [`${job[0].toLowerCase()}.md`, postOf(job)]));

export const UNTITLED = postOf(['Fit', 'Folding Ladder'], 'date: 2026-03-05');

/** Writes the files to a folder that lasts as long as the test. */
export function siteWith(files: Record<string, string | Buffer>) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'heads-site-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

export const heads = (cwd: string, ...args: string[]) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });

export const jsonLines = ({ stdout }: { stdout: string }) =>
  stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const styleText = (fields = {}) =>
  JSON.stringify({
    format: 'heads-style',
    version: 1,
    posts: 10,
    titleWords: 6,
    tags: [],
    weights: {},
    words: [],
    ...fields,
  });
