import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  // Relative addresses let the built site work from any sub-folder.
  base: './',
  // A missing file must be a 404 here as on a static host, not a copy of the page.
  appType: 'mpa',
  plugins: [svelte()],
  worker: { format: 'es' },
  // Workers import these, where the dev server finds them too late and reloads the page.
  optimizeDeps: { include: ['comlink', '@huggingface/tokenizers'] },
  build: { target: 'es2022', license: { fileName: 'licenses.md' } },
});
