import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import { sourceAliases } from './scripts/aliases.ts'
import { BROWSERS } from './scripts/browsers/browsers.ts'
import { chromiumPath, launchOptions } from './scripts/chromium.ts'
import { skipNotice } from './scripts/skipNotice.ts'

const inNode: TestProjectInlineConfiguration[] = [
  { extends: true, test: { name: 'engine', include: ['packages/engine/**/*.test.ts'] } },
  {
    extends: true,
    test: {
      name: 'unit',
      include: ['{packages/react,apps/demo}/{src,stories}/**/*.test.ts', 'scripts/*.test.ts'],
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

// Storybook's own "Run tests" button gives every project of stories the same name, so it gets only one.
const schemes = process.env.VITEST_STORYBOOK ? ['light'] : ['light', 'dark']

const ofSites = (name: string, files: string): TestProjectInlineConfiguration => ({
  extends: true,
  test: {
    name,
    include: [files],
    globalSetup: 'scripts/sharedSites.ts',
    expect: { poll: { timeout: 15_000 } },
    // Frames and timers are only steady while one browser has the machine to itself.
    fileParallelism: false,
    sequence: { groupOrder: 1 },
  },
})

const inEveryBrowser = ofSites('every-browser', 'scripts/browsers/browsers.test.ts')

const inChromium: TestProjectInlineConfiguration[] = [
  ofSites('browser', '{packages/react,apps/demo}/test/**/*.test.ts'),
  ...schemes.map((scheme, index) => ({
    extends: true as const,
    plugins: [storybookTest({ initialGlobals: { scheme } })],
    test: {
      name: `stories-${scheme}`,
      fileParallelism: false,
      sequence: { groupOrder: 2 + index },
      browser: {
        enabled: true,
        headless: true,
        provider: playwright({ launchOptions }),
        instances: [{ browser: 'chromium' as const }],
      },
    },
  })),
]

const describeTests = ({ test }: TestProjectInlineConfiguration): string =>
  `${test?.name}: ${test?.include ?? 'every story, with its accessibility check'}`

const missing = BROWSERS.filter(({ found }) => !found).map((browser) => ({
  ...browser,
  skipped: [inEveryBrowser, ...(browser.name === 'Chromium' ? inChromium : [])].map(describeTests),
}))

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    testTimeout: 90_000,
    hookTimeout: 120_000,
    projects: [
      ...inNode,
      ...(missing.length < BROWSERS.length ? [inEveryBrowser] : []),
      ...(chromiumPath ? inChromium : []),
    ],
    ...(missing.length > 0 && { reporters: ['default', skipNotice(missing)] }),
  },
})
