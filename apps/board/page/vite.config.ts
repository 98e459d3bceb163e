import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'error',
  build: { outDir: '../dist/page', emptyOutDir: true, reportCompressedSize: false },
});
