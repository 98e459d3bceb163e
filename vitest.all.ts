import { availableParallelism } from 'node:os';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import shared from './vitest.shared.ts';

// One run for all packages compiles each source once, where a run for each would compile `core` twenty times.
const config: ViteUserConfig = defineConfig({
  ...shared,
  test: {
    ...shared.test,
    include: ['{packages,apps,checks,checks/conformance}/*/src/**/*.test.ts'],
    // Many tests wait for other processes, so there are more workers than cores. A percentage stops at 100.
    maxWorkers: availableParallelism() + 1,
  },
});

export default config;
