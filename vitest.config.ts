import { storybookTest } from '@storybook/addon-vitest/vitest-plugin'
import { playwright } from '@vitest/browser-playwright'
import { defaultExclude, defineConfig, type TestProjectInlineConfiguration } from 'vitest/config'
import { sourceAliases, testServerAlias } from './scripts/aliases.ts'
import { BROWSERS } from './scripts/browsers/browsers.ts'
import { chromiumPath, launchOptions } from './scripts/chromium.ts'
import { skipNotice } from './scripts/skipNotice.ts'
import { standardDecoder } from './scripts/standardDecoder.ts'

/** These replace modules, and so each needs a process of its own. */
const MOCKING = ['**/{readPattern.onDemand,kernel}.test.ts']

/** Files that share a process load the engine once, and run it warm. */
const shared = (name: string, include: string[]): TestProjectInlineConfiguration => ({
  extends: true,
  test: {
    name,
    include,
    exclude: [...defaultExclude, ...MOCKING],
    isolate: false,
    setupFiles: ['scripts/tidyUp.ts'],
  },
})

const inNode: TestProjectInlineConfiguration[] = [
  shared('engine', ['packages/engine/**/*.test.ts']),
  shared('unit', ['{packages/react,apps/demo}/{src,stories}/**/*.test.ts', 'scripts/*.test.ts']),
  { extends: true, test: { name: 'mocking', include: MOCKING } },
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

const IN_EVERY_BROWSER = 'scripts/browsers/browsers.test.ts'
const IN_CHROMIUM = '{packages/react,apps/demo}/test/**/*.test.ts'

const missing = BROWSERS.filter(({ found }) => !found).map((browser) => ({
  ...browser,
  skipped: [
    `${IN_EVERY_BROWSER}, in ${browser.name}`,
    ...(browser.name === 'Chromium'
      ? [IN_CHROMIUM, 'every story, with its accessibility check']
      : []),
  ],
}))

const pages: TestProjectInlineConfiguration = {
  extends: true,
  test: {
    name: 'browser',
    include: [
      ...(missing.length < BROWSERS.length ? [IN_EVERY_BROWSER] : []),
      ...(chromiumPath ? [IN_CHROMIUM] : []),
    ],
    globalSetup: 'scripts/sharedSites.ts',
    // Their state is all in the browser, so these files can share one copy of Playwright.
    isolate: false,
    expect: { poll: { timeout: 15_000 } },
  },
}

const stories = (scheme: string, tag = 'test'): TestProjectInlineConfiguration => ({
  extends: true,
  plugins: [
    storybookTest({ initialGlobals: { scheme }, tags: { include: [tag] } }),
    // The schemes run side by side, and Storybook would have both write to one cache.
    { name: 'own-cache', config: () => ({ cacheDir: `node_modules/.cache/stories-${scheme}` }) },
  ],
  test: {
    name: `stories-${scheme}`,
    // Each scheme has one tab for all its stories, as in Storybook itself.
    fileParallelism: false,
    isolate: false,
    sequence: { groupOrder: 1 },
    browser: {
      enabled: true,
      headless: true,
      provider: playwright({ launchOptions }),
      instances: [{ browser: 'chromium' }],
    },
  },
})

// Storybook's own "Run tests" button gives every project of stories the same name, so it gets only one.
const SCHEMES = process.env.VITEST_STORYBOOK ? ['light'] : ['light', 'dark']

const storiesFor = (mode: string): TestProjectInlineConfiguration[] =>
  mode === 'quick' ? [stories('light', 'smoke')] : SCHEMES.map((scheme) => stories(scheme))

export default defineConfig(({ mode }) => {
  // Each project reads this file again in another mode, so `test.env` would not reach its tests.
  if (mode === 'quick') process.env.QUICK = 'yes'
  return {
    plugins: [standardDecoder],
    resolve: { alias: [testServerAlias, ...sourceAliases] },
    test: {
      server: { deps: { inline: ['ensure-string'] } },
      tags: [
        { name: 'smoke', description: 'The few browser tests that `npm test` runs.' },
        {
          name: 'slow',
          description: 'Tests in Node that `npm test` leaves to `npm run test:all`.',
        },
      ],
      testTimeout: 90_000,
      hookTimeout: 120_000,
      // By default a core is left for Vitest itself, which needs little of it.
      maxWorkers: '100%',
      projects: [...inNode, pages, ...(chromiumPath ? storiesFor(mode) : [])],
      ...(missing.length > 0 && { reporters: ['default', skipNotice(missing)] }),
    },
  }
})
