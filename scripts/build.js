// Usage: node scripts/build.js [OUTPUT_FOLDER]
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

const outdir = process.argv[2] ?? 'dist';
const shared = { bundle: true, outdir, target: 'es2023', logLevel: 'warning' };

rmSync(outdir, { recursive: true, force: true });

// Splitting keeps each subcommand, and so every learner, in a chunk that loads only when asked for.
await build({
  ...shared,
  entryPoints: {
    cli: 'server/cli/main.ts',
    worker: 'server/training/worker.ts',
    // Tinypool starts its threads from this path, relative to the chunk that holds it.
    'entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
  },
  platform: 'node',
  format: 'esm',
  splitting: true,
  banner: {
    js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
  },
});
