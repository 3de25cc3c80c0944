// Builds one of the two pages: `--mode app` for the Tauri window, `--mode guest` for browsers.
import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { catalogueModules } from './tools/catalogueModules.ts';
import { devBackend } from './tools/devBackend.ts';
import { staticIcons } from './tools/staticIcons.ts';

const beside = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig(({ mode }) => {
  const page = mode === 'guest' ? 'guest' : 'app';
  // `tauri dev` sets this, and its window brings a back end of its own.
  const inBrowser = page === 'app' && !process.env.TAURI_ENV_PLATFORM;
  return {
    root: beside(page),
    cacheDir: beside('../node_modules/.vite'),
    plugins: [
      staticIcons(),
      svelte({ configFile: beside('../svelte.config.js') }),
      catalogueModules(page),
      inBrowser && devBackend(),
    ],
    clearScreen: false,
    // Otherwise the icons of a screen that is loaded later make the development server reload the page.
    optimizeDeps: { entries: ['index.html', '../src/**/*.svelte'] },
    server: { host: process.env.TAURI_DEV_HOST ?? '127.0.0.1', port: 1420, strictPort: true },
    build: {
      outDir: beside(`dist/${page}`),
      emptyOutDir: true,
      // Guests arrive in whatever webview their QR scanner has; these are the oldest Svelte runs on.
      target: ['chrome88', 'safari14.1', 'firefox85'],
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      cssCodeSplit: page === 'app',
    },
  };
});
