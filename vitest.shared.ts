import { defineConfig, type ViteUserConfig } from 'vitest/config';

// The source condition lets a package's tests see its siblings' sources with no build.
const config: ViteUserConfig = defineConfig({
  ssr: { resolve: { conditions: ['@ferrule/source', 'node'] } },
  test: { include: ['src/**/*.test.ts'], testTimeout: 30_000, hookTimeout: 30_000, maxWorkers: 2 },
});

export default config;
