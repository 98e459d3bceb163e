import { defineConfig, type ViteUserConfig } from 'vitest/config';
import shared from '../../../vitest.shared.ts';

// These need a PostgreSQL server's programs.
const config: ViteUserConfig = defineConfig({
  ...shared,
  test: { ...shared.test, include: ['database/*.test.ts'], testTimeout: 240_000 },
});

export default config;
