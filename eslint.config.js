import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig } from 'eslint/config'
import tseslint from 'typescript-eslint'
import { layers } from './scripts/layers.js'

const testsAndStories = ['**/*.test.*', '**/test/**', '**/*.stories.tsx']
const react = { regex: '^react(-dom)?($|/)', message: 'This layer works without React.' }
const component = { regex: '^lifeboard($|/)|/react/src/', message: 'Imports run downward only.' }
const demo = { regex: '^@lifeboard/demo|/apps/', message: 'Imports run downward only.' }
const insides = { regex: '^@engine/|/packages/', message: 'The demo uses only the public API.' }
const noDom = ['error', 'window', 'document', 'navigator', 'requestAnimationFrame']

const layer = (files, forbidden, rules = {}) => ({
  files,
  ignores: testsAndStories,
  rules: { 'no-restricted-imports': ['error', { patterns: forbidden }], ...rules },
})

export default defineConfig(
  { ignores: ['**/dist', 'storybook-static'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ['**/*.tsx', '**/use*.ts', '**/hooks.ts'], ...reactHooks.configs.flat.recommended },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: testsAndStories,
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  { files: testsAndStories, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['packages/*/src/**/*.{ts,tsx}'],
    ignores: testsAndStories,
    plugins: { lifeboard: { rules: { layers } } },
    rules: { 'lifeboard/layers': 'error' },
  },
  layer(['packages/engine/src/**'], [react, component, demo], { 'no-restricted-globals': noDom }),
  layer(['packages/react/src/**'], [demo]),
  layer(['packages/react/src/{board,script,scriptPlayer,render,input}/**'], [react, demo]),
  layer(['packages/react/src/runner/**'], [react, demo], { 'no-restricted-globals': noDom }),
  layer(['apps/demo/src/**'], [insides]),
)
