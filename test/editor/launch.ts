// Installs the .vsix in a new profile, and opens a workbench on a new folder.
import { resolveCliPathFromVSCodeExecutablePath } from '@vscode/test-electron';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron, chromium } from 'playwright-core';
import type { Page } from 'playwright-core';
import { findChromium, findCodeServer, findDesktopCode } from './tools';

const VSIX = resolve('heads-headlines.vsix');
const VIEWPORT = { width: 1100, height: 760 };

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'chat.disableAIFeatures': true,
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'extensions.autoUpdate': false,
  'update.mode': 'none',
  'git.enabled': false,
  'files.autoSave': 'off',
  'diffEditor.useInlineViewWhenSpaceIsLimited': false,
  'editor.minimap.enabled': false,
  '[markdown]': { 'editor.wordWrap': 'off' },
  'editor.wordBasedSuggestions': 'off',
  'security.workspace.trust.startupPrompt': 'never',
};

export interface LaunchOptions {
  files?: Record<string, string>;
  settings?: Record<string, unknown>;
  /** Runs the web build in the browser's extension host, on an empty virtual workspace. */
  web?: boolean;
}

type Cleanups = (() => unknown)[];

const profileFlags = (root: string) => ['--user-data-dir', join(root, 'data'), '--extensions-dir', join(root, 'exts')];

async function openDesktop(root: string, folder: string, cleanups: Cleanups): Promise<Page> {
  const executablePath = await findDesktopCode();
  const flags = [...profileFlags(root), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const shell = process.platform === 'win32';
  const install = [resolveCliPathFromVSCodeExecutablePath(executablePath), ...flags, '--install-extension', VSIX];
  const [cli, ...args] = install.map((word) => (shell ? `"${word}"` : word));
  execFileSync(cli, args, { shell });
  const app = await _electron.launch({ executablePath, args: [...flags, '--skip-release-notes', folder] });
  cleanups.push(() => app.close());
  const page = await app.firstWindow();
  await page.setViewportSize(VIEWPORT);
  return page;
}

async function openCodeServer(root: string, folder: string, cleanups: Cleanups): Promise<Page> {
  const prefix = findCodeServer();
  const executablePath = findChromium();
  const node = join(prefix, 'bin/node');
  const entry = [join(prefix, 'share/code-server/out/node/entry.js'), ...profileFlags(root), '--disable-telemetry'];
  const env = { ...process.env, XDG_CONFIG_HOME: root, XDG_DATA_HOME: root, EXTENSIONS_GALLERY: '{}' };
  execFileSync(node, [...entry, '--install-extension', VSIX], { env, stdio: 'pipe' });

  const flags = '--bind-addr 127.0.0.1:0 --auth none --disable-update-check --disable-proxy'.split(' ');
  const server = spawn(node, [...entry, ...flags], { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const stop = () => server.exitCode === null && !server.signalCode && process.kill(-server.pid!, 'SIGKILL');
  process.once('exit', stop);
  cleanups.push(() => stop() && once(server, 'exit'));
  const address = await new Promise<string>((found, failed) => {
    let log = '';
    server.stdout.on('data', (chunk) => {
      const listening = /HTTP server listening on (http:\S+)\s/.exec((log += chunk));
      if (listening) found(listening[1]);
    });
    server.on('exit', () => failed(new Error(`code-server ended:\n${log}`)));
  });

  const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  const browser = await chromium.launch({ executablePath, args });
  cleanups.push(() => browser.close());
  const page = await browser.newPage({ viewport: VIEWPORT, permissions: ['clipboard-read', 'clipboard-write'] });
  await page.goto(`${address}?folder=${encodeURIComponent(folder)}`, { timeout: 120_000 });
  return page;
}

/** The folder is never trusted, so it opens in Restricted Mode. */
export async function launch({ files = {}, settings, web }: LaunchOptions) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'heads-')));
  const folder = join(root, 'posts');
  const settingsFile = join(root, 'data/User/settings.json');
  const cleanups: Cleanups = [() => rmSync(root, { recursive: true, force: true, maxRetries: 5 })];
  const close = async () => {
    while (cleanups.length > 0) await cleanups.pop()!();
  };

  mkdirSync(folder);
  mkdirSync(join(root, 'data/User'), { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const host = web && { 'remote.extensionKind': { 'heads-headlines.heads-headlines': ['web'] } };
  writeFileSync(settingsFile, JSON.stringify({ ...QUIET_SETTINGS, ...host, ...settings }));

  const useCodeServer = (error: Error) => {
    console.log(`Using code-server in place of desktop VS Code: ${error.message}`);
    return openCodeServer(root, folder, cleanups);
  };
  try {
    const page = await (web
      ? openCodeServer(root, 'tmp:/', cleanups)
      : openDesktop(root, folder, cleanups).catch(useCodeServer));
    page.setDefaultTimeout(90_000);
    await page.locator('.explorer-folders-view').waitFor({ timeout: 120_000 });
    return { page, root, settingsFile, close };
  } catch (error) {
    await close();
    throw error;
  }
}
