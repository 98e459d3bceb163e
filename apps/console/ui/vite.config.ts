import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'error',
  resolve: { conditions: ['@ferrule/source', ...defaultClientConditions] },
  build: { outDir: '../dist/ui', emptyOutDir: true, reportCompressedSize: false },
});
