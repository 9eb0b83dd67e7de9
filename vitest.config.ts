import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import { sourceAliases } from './scripts/aliases.ts'
import { chromiumPath } from './scripts/chromium.ts'

const inNode: TestProjectInlineConfiguration[] = [
  { extends: true, test: { name: 'engine', include: ['packages/engine/**/*.test.ts'] } },
  {
    extends: true,
    test: {
      name: 'unit',
      include: ['{packages/react,apps/demo}/src/**/*.test.ts', 'scripts/**/*.test.ts'],
    },
  },
  {
    extends: true,
    test: {
      name: 'component',
      include: ['{packages/react,apps/demo}/src/**/*.test.tsx'],
      environment: 'jsdom',
      setupFiles: ['packages/react/test/jsdom.ts'],
    },
  },
]

const inChromium: TestProjectInlineConfiguration[] = [
  {
    extends: true,
    test: {
      name: 'browser',
      include: ['{packages/react,apps/demo}/test/**/*.test.ts'],
      expect: { poll: { timeout: 15_000 } },
      // Frames and timers are only steady while one browser has the machine to itself.
      fileParallelism: false,
      sequence: { groupOrder: 1 },
    },
  },
]

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 90_000,
    hookTimeout: 120_000,
    projects: chromiumPath ? [...inNode, ...inChromium] : inNode,
  },
})
