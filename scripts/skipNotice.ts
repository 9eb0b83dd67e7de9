import type { Reporter } from 'vitest/node'
import type { Browser } from './browsers/browsers.ts'

export interface Missing extends Pick<Browser, 'name' | 'howToGet'> {
  skipped: string[]
}

/** REQUIRE_CHROMIUM, REQUIRE_FIREFOX and REQUIRE_WEBKIT each forbid skipping that browser. */
const variableOf = (name: string): string => `REQUIRE_${name.toUpperCase()}`

/** Ends a run by naming the tests that had no browser. */
export function skipNotice(missing: Missing[]): Reporter {
  for (const { name, howToGet } of missing) {
    if (process.env[variableOf(name)])
      throw new Error(`${name} was not found, and ${variableOf(name)} is set. Run ${howToGet}.`)
  }
  const rule = '!'.repeat(100)
  const notice = missing.flatMap(({ name, howToGet, skipped }) => [
    `${name.toUpperCase()} WAS NOT FOUND, SO THESE TESTS WERE SKIPPED:`,
    ...skipped.map((tests) => `  - ${tests}`),
    `Run ${howToGet}.`,
  ])
  return { onTestRunEnd: () => console.warn([rule, ...notice, rule].join('\n')) }
}
