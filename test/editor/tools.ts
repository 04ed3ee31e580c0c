// Finds the programs that the editor tests need, and installs those that are missing.
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { execFileSync } from 'node:child_process';
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'heads-headlines');

const run = (program: string, ...args: string[]) =>
  execFileSync(program, args, { maxBuffer: Infinity, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

function onPath(...names: string[]) {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const files = names.map((name) => (process.platform === 'win32' ? `${name}.exe` : name));
  return files.flatMap((file) => folders.map((folder) => join(folder, file))).find(existsSync);
}

/** Returns the folder of an environment that holds the package. */
function fromCondaForge(name: string) {
  const prefix = join(CACHE, name);
  const complete = join(prefix, '.complete');
  if (existsSync(complete)) return prefix;
  const installer = onPath('micromamba', 'mamba', 'conda');
  if (!installer) throw new Error(`The editor tests need ${name}. Install micromamba, and they will fetch it.`);
  console.log(`Installing ${name} in ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  run(installer, 'create', '--yes', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge', name);
  writeFileSync(complete, '');
  return prefix;
}

export const findCodeServer = () => fromCondaForge('code-server');

export function findNeovim() {
  const own = onPath('nvim');
  const isRecent = own && !/^NVIM v0\.(\d|10)\./.test(run(own, '--version').toString());
  return isRecent ? own : join(fromCondaForge('nvim'), 'bin', 'nvim');
}

export function findChromium(): string {
  const find = () =>
    process.env.CHROMIUM ??
    onPath('chromium', 'chromium-browser', 'google-chrome') ??
    [chromium.executablePath()].find(existsSync);
  if (!find()) {
    console.log('Installing Chromium');
    if (process.getuid?.() === 0 && onPath('apt-get')) {
      run('apt-get', 'update');
      run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium', 'fonts-dejavu-core');
    } else {
      run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', 'chromium');
    }
  }
  const found = find();
  if (!found) throw new Error('The editor tests need Chromium. Put it on PATH, or set CHROMIUM to its executable.');
  return found;
}

/** Throws where desktop VS Code cannot be downloaded or shown. */
export async function findDesktopCode() {
  if (process.platform === 'linux' && !process.env.DISPLAY) throw new Error('there is no display');
  return downloadAndUnzipVSCode({ version: 'stable', cachePath: CACHE, timeout: 5000 });
}
