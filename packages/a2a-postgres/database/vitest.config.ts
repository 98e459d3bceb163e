import { defineConfig, type ViteUserConfig } from 'vitest/config';
import shared from '../../../vitest.shared.ts';

// These need a PostgreSQL server's programs, and wait for real heartbeats to lapse.
const config: ViteUserConfig = defineConfig({
  ...shared,
  test: { ...shared.test, include: ['database/*.test.ts'], testTimeout: 120_000, maxWorkers: 3 },
});

export default config;
