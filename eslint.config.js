// Lint rules for the UI and the TypeScript tests. Types are checked by `npm run check`,
// and circles of imports by dependency-cruiser.
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of ui/src, lowest first. Each may import only from itself and those before it. */
const LAYERS = [
  'backend',
  'locales',
  'kit',
  'board',
  'features/rules',
  'features/settings',
  'features/setup',
  'features/game',
  'features/rooms',
  'shells/guest',
  // From here on, the app alone.
  'features/problems',
  'features/play',
  'features/progress',
  'features/club',
  'features/platform',
  'features/engines',
  'features/books',
  'features/library',
  'features/study',
  'features/puzzles',
  'features/learn',
  'features/home',
  'shells/app',
];

const zones = LAYERS.map((folder, index) => ({
  target: `ui/src/${folder}`,
  from: 'ui/src',
  except: [folder, ...LAYERS.slice(0, index).filter((lower) => !lower.startsWith('shells/'))],
  message: `${folder} may import only from the folders before it in LAYERS, and from no shell.`,
}));

export default defineConfig(
  globalIgnores(['target', 'gen', 'ui/dist', 'ui/src/backend/generated', 'tests/output']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: 'error', 'no-eval': 'error', 'no-new-func': 'error' },
  },
  {
    files: ['ui/src/**/*.{ts,svelte}'],
    plugins: { 'import-x': importX },
    settings: { 'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts'] })] },
    rules: { 'import-x/no-restricted-paths': ['error', { zones }] },
  },
  {
    files: ['ui/**/*.{ts,svelte}'],
    ignores: ['ui/src/backend/transport.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { name: '@tauri-apps/api/core', message: 'Call a generated command.' },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // The content security policy drops style attributes; `style:` directives are fine.
      'no-restricted-syntax': [
        'error',
        { selector: 'SvelteAttribute[key.name="style"]', message: 'Use a class or `style:`.' },
      ],
    },
  },
);
