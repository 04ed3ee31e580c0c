// Prints headlines for the example article, and opens it in VS Code with the extension loaded.
import { execFileSync, spawnSync } from 'node:child_process';

const ARTICLE = 'examples/night-ferry.md';

execFileSync(process.execPath, ['dist/cli.js', 'suggest', ARTICLE], { stdio: 'inherit' });

// On Windows `code` is a batch file, which only a shell can run.
const windows = process.platform === 'win32';
const folder = windows ? `"${process.cwd()}"` : process.cwd();
const opened = spawnSync('code', [`--extensionDevelopmentPath=${folder}`, ARTICLE], { shell: windows }).status === 0;

console.log(
  opened
    ? '\nIn the VS Code window that opened, run "HEADS: Suggest Headline".'
    : '\nTo use it in VS Code, run "Extensions: Install from VSIX..." there and choose heads-headlines.vsix.',
);
