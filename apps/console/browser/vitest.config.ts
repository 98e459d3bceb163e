import { defineConfig } from 'vitest/config';
import shared from '../../../vitest.shared.ts';

export default defineConfig({
  ...shared,
  test: {
    include: ['browser/*.browser.ts'],
    testTimeout: 240_000,
    expect: { poll: { timeout: 60_000 } },
    hookTimeout: 120_000,
    fileParallelism: false,
  },
});
