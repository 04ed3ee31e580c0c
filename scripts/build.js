// Usage: node scripts/build.js [OUTPUT_FOLDER]
import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { licencesOf } from './licences.js';

const outdir = process.argv[2] ?? 'dist';

// V8 splits one string into wink's 87,000 words in half the time that it takes to read them as literals.
const wordsAsText = {
  name: 'words-as-text',
  setup: (plugin) =>
    plugin.onLoad({ filter: /eng-core-web-model\.json$/ }, ({ path }) => {
      const model = JSON.parse(readFileSync(path, 'utf8'));
      const words = JSON.stringify(model.features.lexeme.list.splice(0).join(' '));
      return {
        contents: `const model = ${JSON.stringify(model)};
          model.features.lexeme.list = ${words}.split(' ');
          export default model;`,
      };
    }),
};

const shared = { bundle: true, outdir, target: 'es2023', logLevel: 'warning', metafile: true, plugins: [wordsAsText] };
const banner = {
  js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
};
const nodeModules = { platform: 'node', format: 'esm', splitting: true, banner };

// Threads start from these paths, relative to the chunk that holds the pool.
const threadEntries = (folder) => ({
  [`${folder}worker`]: 'server/training/worker.ts',
  [`${folder}entry/worker`]: 'node_modules/tinypool/dist/entry/worker.js',
});

// As an entry, wink's lexicon gets a chunk to itself. That one is all ASCII, which V8 keeps in half the memory.
const lexiconEntry = { lexicon: 'wink-eng-lite-web-model/dist/languages/cur/models/eng-core-web-model.json' };

const onlySiteTasks = {
  name: 'only-site-tasks',
  setup: (plugin) => plugin.onResolve({ filter: /^\.\/tasks$/ }, () => ({ path: resolve('server/site/tasks.ts') })),
};

rmSync(outdir, { recursive: true, force: true });

// Splitting keeps each subcommand, and so every learner, in a chunk that loads only when asked for.
const npmPackage = await build({
  ...shared,
  entryPoints: { cli: 'server/cli/main.ts', library: 'server/library/index.ts', ...lexiconEntry, ...threadEntries('') },
  ...nodeModules,
});

// Names stay for stack traces. `keepNames` would restore them at run time, on every closure made.
const extension = { ...shared, outdir: `${outdir}/extension`, minifyWhitespace: true, minifySyntax: true };
const client = { ...extension, format: 'cjs', external: ['vscode'], outExtension: { '.js': '.cjs' } };

const extensionParts = await Promise.all([
  build({ ...client, entryPoints: { desktop: 'client/desktop.ts' }, platform: 'node' }),
  build({ ...client, entryPoints: { web: 'client/web.ts' } }),
  // What learns a house style and checks a site goes to site/, and loads when its command is first run.
  build({
    ...extension,
    entryPoints: { server: 'server/lsp/process.ts', ...lexiconEntry, ...threadEntries('site/') },
    chunkNames: 'site/[name]-[hash]',
    plugins: [wordsAsText, onlySiteTasks],
    ...nodeModules,
  }),
  build({ ...extension, entryPoints: { worker: 'server/lsp/worker.ts' } }),
]);

// Older releases of VS Code for the Web add .js to any entry that does not end in it.
copyFileSync(`${extension.outdir}/web.cjs`, `${extension.outdir}/web.cjs.js`);

writeFileSync(`${outdir}/licences.txt`, licencesOf([npmPackage]));
writeFileSync(`${extension.outdir}/licences.txt`, licencesOf(extensionParts));
