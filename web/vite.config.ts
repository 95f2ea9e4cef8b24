import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from '../package.json' with { type: 'json' };
import { stagedChunks } from './build/chunks.ts';
import { firstScript } from './build/first-script.ts';
import { packBlanks } from './build/pack-blanks.ts';
import { pdfFiles } from './build/pdf-files.ts';
import { zodWithoutEval } from './build/zod-without-eval.ts';

const api = { target: `http://127.0.0.1:${process.env.API_PORT}`, changeOrigin: false };

export default defineConfig({
  define: { 'import.meta.env.VERSION': JSON.stringify(manifest.version) },
  server: { proxy: { '/api': api, '/demo-auth': api } },
  // Dexie's default build is for older browsers than the app's, and takes longer to start.
  resolve: { alias: [{ find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' }] },
  worker: { format: 'es' },
  build: {
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    // The content policy allows no font or script from a data: address.
    assetsInlineLimit: 0,
    rolldownOptions: {
      input: { index: 'index.html', callback: 'callback.html' },
      checks: { pluginTimings: false },
    },
  },
  plugins: [
    react(),
    zodWithoutEval(),
    pdfFiles(),
    packBlanks(),
    stagedChunks(),
    firstScript(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'worker',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: {
        name: 'Pilotlight',
        short_name: 'Pilotlight',
        description: manifest.description,
        lang: 'en-GB',
        id: '/',
        start_url: '/',
        display: 'standalone',
        theme_color: '#1252b3',
        background_color: '#1252b3',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      injectManifest: {
        globPatterns: ['index.html', '**/*.{js,css,svg,ttf,pfb}', '**/*-latin-*.woff2'],
        maximumFileSizeToCacheInBytes: 5 * 1024 * 1024,
        // Installed apps registered it as a classic script.
        rollupFormat: 'iife',
      },
    }),
  ],
});
