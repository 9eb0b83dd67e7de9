import type { Reporter } from 'vitest/node'

const HOW_TO_GET_CHROMIUM =
  'Install it (`apt-get install chromium` or `npx playwright install chromium`), or set CHROME_BIN.'

/** Ends a run by naming the tests that had no browser, unless REQUIRE_CHROMIUM forbids skipping them. */
export function skipNotice(skipped: string[]): Reporter {
  if (process.env.REQUIRE_CHROMIUM)
    throw new Error(`Chromium was not found, and REQUIRE_CHROMIUM is set. ${HOW_TO_GET_CHROMIUM}`)
  const rule = '!'.repeat(100)
  const notice = [
    rule,
    'CHROMIUM WAS NOT FOUND, SO THESE TESTS WERE SKIPPED:',
    ...skipped.map((tests) => `  - ${tests}`),
    HOW_TO_GET_CHROMIUM,
    rule,
  ]
  return { onTestRunEnd: () => console.warn(notice.join('\n')) }
}
