import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Installing from git fetches the development dependencies and builds, inside a hook.
  test: { include: ['test/release/*.e2e.ts'], testTimeout: 60_000, hookTimeout: 600_000 },
});
