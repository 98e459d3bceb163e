import { defineConfig, type ViteUserConfig } from 'vitest/config';
import shared from '../../../vitest.shared.ts';

const config: ViteUserConfig = defineConfig({
  ...shared,
  test: { ...shared.test, include: ['corpus/*.{corpus,live}.ts'], testTimeout: 300_000 },
});

export default config;
