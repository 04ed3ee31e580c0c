import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const CORE = ['server/*.ts', 'server/{markdown,language,gist,headline,metrics,model,style}/**'];

export default defineConfig(
  { ignores: ['dist', '.cache', '.vscode-test'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['{client,server,bench}/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // One core serves the desktop, the browser and the command line.
    files: CORE,
    rules: {
      'no-restricted-globals': ['error', 'process', 'Buffer', 'fetch'],
      'no-restricted-imports': [
        'error',
        { patterns: ['node:*', 'vscode', 'vscode-*', '**/lsp/*', '**/cli/*', '**/training/*', '**/client/*'] },
      ],
    },
  },
);
