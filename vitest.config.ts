import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/servers.ts',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Node runs the TypeScript itself: through Vite's module wrappers the engines are several times slower.
    experimental: { viteModuleRunner: false },
  },
});
