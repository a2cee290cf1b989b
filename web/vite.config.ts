import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  // `npm run dev` serves the client with hot reload, in front of a running `tablenaut`.
  server: { proxy: { '/api': { target: 'http://127.0.0.1:4747', ws: true } } },
});
