import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { woff2Fonts } from './scripts/fonts.ts';
import { manual } from './scripts/manual.ts';
import { offlineApp } from './scripts/offline.ts';
import { isolationHeaders } from './src/core/isolation.ts';

const rolldownOptions = { checks: { bundlerTimings: false } };

export default defineConfig({
  // Relative addresses let the app live under any path.
  base: './',
  plugins: [react(), woff2Fonts(), manual(), offlineApp()],
  worker: { format: 'es', rolldownOptions },
  optimizeDeps: { exclude: ['onnxruntime-web'] },
  server: { host: '127.0.0.1', headers: isolationHeaders },
  build: {
    outDir: 'dist/app',
    license: { fileName: 'licences.txt' },
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions,
  },
});
