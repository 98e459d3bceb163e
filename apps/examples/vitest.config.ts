import { defineConfig, type ViteUserConfig } from 'vitest/config';
import shared from '../../vitest.shared.ts';

// Each test starts a process, and one a PostgreSQL cluster.
const config: ViteUserConfig = defineConfig({
  ...shared,
  test: { ...shared.test, testTimeout: 120_000, maxConcurrency: 2 },
});

export default config;
