import { defineConfig, type ViteUserConfig } from 'vitest/config';
import shared from '../../../vitest.shared.ts';

// These need `chromium` on the PATH.
const config: ViteUserConfig = defineConfig({
  ...shared,
  test: {
    ...shared.test,
    include: ['browser/*.test.ts'],
    testTimeout: 180_000,
    expect: { poll: { timeout: 60_000 } },
    hookTimeout: 90_000,
    fileParallelism: false,
  },
});

export default config;
