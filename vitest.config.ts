import { defineConfig } from 'vitest/config'
import { sourceAliases } from './scripts/aliases.ts'

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'engine', include: ['packages/engine/**/*.test.ts'] } },
    ],
  },
})
