import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The first run installs the editors, inside a hook.
  test: { include: ['test/editor/*.e2e.ts'], testTimeout: 120_000, hookTimeout: 600_000, fileParallelism: false },
});
