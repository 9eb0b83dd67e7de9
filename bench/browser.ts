// Measures the component in Chromium. See docs/performance.md.
import { fileURLToPath } from 'node:url'
import type { Page } from 'playwright'
import { chromiumPath, launchChromium } from '../scripts/chromium.ts'
import { serveSite } from '../scripts/site.ts'
import { formatNumber, markdownTable, median } from './table'

const ROUNDS = 3

export async function benchmarkBrowser(): Promise<string> {
  if (!chromiumPath)
    return 'Chromium was not found, so the browser rows are left out. Set CHROME_BIN.'
  const site = await serveSite(fileURLToPath(new URL('page', import.meta.url)))
  const browser = await launchChromium()

  async function repeat<Result>(measure: (page: Page) => Promise<Result>): Promise<Result[]> {
    const results: Result[] = []
    for (let round = 0; round < ROUNDS; round++) {
      const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } })
      await page.goto(site.url)
      results.push(await measure(page))
      await page.close()
    }
    return results
  }

  try {
    const rows: string[][] = []
    for (const speed of [60, Infinity]) {
      for (const mode of ['mono', 'age', 'change'] as const) {
        const rates = await repeat((page) =>
          page.evaluate((job) => window.measures.frameRate(...job), [mode, speed] as [
            typeof mode,
            number,
          ]),
        )
        const pace = speed === 60 ? '60 generations a second' : 'full speed'
        rows.push([
          `1920×1080 soup, ${pace}, '${mode}'`,
          `${formatNumber(median(rates))} frames a second`,
          '60',
          Math.round(median(rates)) >= 60 ? 'met' : 'missed',
        ])
      }
    }
    for (const [work, name] of [
      ['soup', '4096² soup at full speed'],
      ['jump', 'Long HashLife jump'],
    ] as const) {
      const runs = await repeat((page) =>
        page.evaluate((work) => window.measures.responsiveness(work), work),
      )
      for (const [quantity, what, most] of [
        ['longestTask', 'longest task', 50],
        ['stop', 'Stop', 100],
      ] as const) {
        const worst = Math.max(...runs.map((run) => run[quantity]))
        rows.push([
          `${name}: ${what}`,
          `${formatNumber(worst)} ms`,
          `at most ${most}`,
          worst <= most ? 'met' : 'missed',
        ])
      }
    }
    for (const rule of ['B3/S23', 'B36/S23', '/2/3', 'B3/S2-i34q']) {
      const times = await repeat((page) =>
        page.evaluate((rule) => window.measures.firstStep(rule), rule),
      )
      rows.push([`A page's first step, ${rule}`, `${formatNumber(median(times))} ms`, '–', '–'])
    }
    return markdownTable([`Chromium ${browser.version()}`, 'Ours', 'Target', 'Result'], rows)
  } finally {
    await browser.close()
    await site.close()
  }
}
