import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(?:licen[cs]e|notice|thirdpartynotices)/i;

function noticeOf(folder) {
  const read = (file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim();
  const { name, version, license } = JSON.parse(read('package.json'));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map(read);
  if (texts.length === 0) throw new Error(`${name} is bundled, but has no licence file to pass on.`);
  return [`${'='.repeat(80)}\n${name} ${version} (${license})`, ...texts].join('\n\n');
}

/** The licence of every package that these esbuild results hold. */
export function licencesOf(results) {
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []));
  const notices = new Set([...folders].sort().map(noticeOf));
  return `${['The code in this folder includes the libraries below.', ...notices].join('\n\n')}\n`;
}
