// Installs the last commit outside the checkout, in both ways that npm offers, and uses it there.
import { execFileSync, execSync, spawn } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { globbySync } from 'globby';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createMessageConnection } from 'vscode-languageserver/node';

const root = mkdtempSync(join(tmpdir(), 'heads-release-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

const shell = (command: string, cwd: string) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });

function packed() {
  const clone = join(root, 'clone');
  shell(`git clone . "${clone}"`, '.');
  // Packing runs the build, so installing need not.
  shell('npm ci --ignore-scripts && npm pack', clone);
  return join(
    clone,
    readdirSync(clone).find((name) => name.endsWith('.tgz')),
  );
}

const CONSUMER = `
import { createHeads, rouge, type Headline } from 'heads-headlines';
declare const process: { argv: string[] };
const article = createHeads().read(process.argv[2]);
if ('reason' in article) throw new Error(article.reason);
const best: Headline = article.headlines({ count: 1 })[0];
// @ts-expect-error: so the types are not any
const wrong: number = best.text;
console.log(wrong, rouge('1', 'ferry', 'ferries').f);
`;

describe.each([
  ['npm pack', packed],
  ['a git URL', () => `git+${pathToFileURL(resolve())}`],
])('installed from %s', (_, source) => {
  const project = mkdtempSync(join(root, 'project-'));
  const installed = join(project, 'node_modules/heads-headlines');
  const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: project, encoding: 'utf8' });
  const article = readFileSync('examples/night-ferry.md', 'utf8');

  beforeAll(() => {
    writeFileSync(join(project, 'package.json'), '{"type": "module"}');
    writeFileSync(join(project, 'post.md'), article);
    shell(`npm install "${source()}"`, project);
  });

  test('it holds the build, the models and the notices, and depends on nothing', () => {
    const files = globbySync('**', {
      cwd: installed,
      dot: true,
      ignore: ['dist/{,entry/}*.js', '{,models/}README.md'],
    });
    expect(files.sort()).toEqual([
      ...['LICENSE', 'NOTICE', 'dist/library.d.ts', 'dist/licences.txt', 'docs/training-sources.md'],
      ...['gist', 'headline', 'language', 'paper'].map((name) => `models/${name}.model`),
      'package.json',
    ]);
    expect(readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.')).toEqual(['heads-headlines']);
  });

  test('heads suggest', () => {
    expect(shell('npx --no heads suggest post.md', project)).toContain('Keywords: night ferry');
  });

  test('heads check, which starts threads', () => {
    expect(() => shell('npx --no heads check --max-length 10 post.md', project)).toThrow(
      expect.objectContaining({ status: 1, stdout: expect.stringContaining('post.md') }),
    );
  });

  test('heads lsp', async () => {
    const server = spawn(process.execPath, [join(installed, 'dist/cli.js'), 'lsp', '--stdio'], { cwd: project });
    onTestFinished(() => void server.kill());
    const client = createMessageConnection(server.stdout, server.stdin);
    client.listen();
    const textDocument = { uri: 'untitled:post', languageId: 'markdown', version: 1, text: article };
    await client.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
    await client.sendNotification('textDocument/didOpen', { textDocument });
    const hover = await client.sendRequest('textDocument/hover', { textDocument, position: { line: 1, character: 8 } });
    expect(hover.contents.value).toMatch(/night ferry/i);
  });

  test('the library type-checks and runs', () => {
    writeFileSync(join(project, 'consumer.ts'), CONSUMER);
    node(resolve('node_modules/typescript/bin/tsc'), '--strict', '--module', 'nodenext', 'consumer.ts');
    expect(node('consumer.js', article)).toMatch(/ferry.* 1\n$/i);
  });
});
