// Races LifeViewer in Chromium, under the rules that Golly lacks. See docs/performance.md.
import { randomSoup } from '@lifeboard/engine'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Page } from 'playwright'
import { chromiumPath, launchChromium } from '../scripts/chromium.ts'
import { serveSite } from '../scripts/site.ts'
import { formatNumber, markdownTable, median } from './table'
import type { Open } from './viewerPage/main'

/** The folder of LifeViewer's source. No package has it. */
const { LIFEVIEWER } = process.env

const ROUNDS = 3
const TARGET = 2
const SIDE = 512
const GENERATIONS = 300

const RULES: [family: string, rule: string][] = [
  ['Isotropic hexagonal', 'B2o/S2m34H'],
  ['Isotropic hexagonal, lively', 'B2m3o4/S2-p35H'],
  ['Hexagonal MAP', 'MAPIiWFslK7bou3JiCyO5FLzw'],
  ['Triangular', 'B46/S2456L'],
  ['Triangular, edges', 'B1/S1LE'],
  ['Triangular, vertices', 'B34/S235LV'],
  ['Triangular Generations', '3456/345/4L'],
  ['Alternating', 'B36/S23|B3/S238'],
  ['Alternating, lively', 'B3/S234|B35/S23'],
  ['Margolus, billiards', 'M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15'],
  ['Margolus, Critters', 'M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0'],
]
/** LifeViewer puts a Margolus pattern one cell off centre, so the torus has a margin. */
const BOARDS = { plane: '', torus: `:T${SIDE + 8},${SIDE + 8}` }

/** As much of LifeViewer as the race uses. */
interface Viewer {
  startViewer(text: string, ignoreThumbnail: boolean): void
  computeNextGeneration(): void
  engine: { population: number; multiNumStates: number }
}
declare const Controller: { viewers: [unknown, Viewer][] }
declare const openInLifeboard: Open

/** It steps without its snapshots and graph, and without colouring cells unless that is what ages them. */
const openInViewer: Open = (text) => {
  const [[, viewer]] = Controller.viewers
  viewer.startViewer(text, false)
  const skipped = ['saveSnapshotIfNeeded', 'savePopulationData']
  if (viewer.engine.multiNumStates <= 2) skipped.push('convertToPensTile')
  for (const name of skipped) Object.assign(viewer.engine, { [name]: Function.prototype })
  return {
    step(generations) {
      for (let done = 0; done < generations; done++) viewer.computeNextGeneration()
    },
    alive() {
      return viewer.engine.population
    },
  }
}

/** Its scripts, in the order of its own examples. With `lvwasm.js`, which its Makefile builds, it is the Pro edition. */
async function loadViewer(page: Page, folder: string): Promise<void> {
  const example = readFileSync(join(folder, 'tests/track.html'), 'utf8')
  await page.route('**/js/*.js', (route) => {
    const path = join(folder, new URL(route.request().url()).pathname)
    return route.fulfill({ path: existsSync(path) ? path : join(folder, 'js/lvwasmstub.js') })
  })
  const scripts = example.match(/<script src.*<\/script>/g)?.join('')
  const body = `<!doctype html><meta charset="utf-8"><meta name="LifeViewer" content="viewer textarea">${scripts}
    <div class="viewer"><textarea>o!</textarea><canvas width="480" height="480"></canvas></div>`
  await page.route('**/viewer.html', (route) => route.fulfill({ contentType: 'text/html', body }))
  await page.goto(new URL('viewer.html', page.url()).href)
  await page.waitForFunction('Controller.viewers.length > 0')
}

/** The header has the soup's whole size, so both programs give its cells the same parity. */
function soupUnder(rule: string): string {
  const rows = Array.from({ length: SIDE }, () => Array<string>(SIDE).fill('b'))
  for (const [x, y] of randomSoup({ width: SIDE, height: SIDE, seed: 1 }).cells()) rows[y][x] = 'o'
  return `x = ${SIDE}, y = ${SIDE}, rule = ${rule}\n${rows.map((row) => row.join('')).join('$\n')}!`
}

interface Run {
  ms: number
  population: number
}

/** The time is the processor's, on the page's thread, so a busy machine changes it little. */
async function run(page: Page, open: Open, text: string): Promise<Run> {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  const clock = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics')
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN)
  }
  const opened = await page.evaluateHandle(open, text)
  const start = await clock()
  await opened.evaluate(({ step }, count) => step(count), GENERATIONS)
  const ms = (await clock()) - start
  const population = await opened.evaluate(({ alive }) => alive())
  await Promise.all([opened.dispose(), session.detach()])
  return { ms, population }
}

export async function benchmarkViewer(): Promise<string> {
  if (!LIFEVIEWER || !chromiumPath)
    return 'The race with LifeViewer needs Chromium, and its folder in LIFEVIEWER.'
  const site = await serveSite(fileURLToPath(new URL('viewerPage', import.meta.url)))
  const browser = await launchChromium()

  /** Each race has new pages, and the two take turns. */
  async function race(rule: string, folder: string): Promise<number[]> {
    const [ourPage, theirPage] = [await browser.newPage(), await browser.newPage()]
    for (const page of [ourPage, theirPage]) await page.goto(site.url)
    await loadViewer(theirPage, folder)
    const text = soupUnder(rule)
    const times: number[][] = [[], []]
    for (let round = 0; round < ROUNDS; round++) {
      const ours = await run(ourPage, (text) => openInLifeboard(text), text)
      const theirs = await run(theirPage, openInViewer, text)
      if (ours.population !== theirs.population) {
        throw new Error(`${rule} ended with ${ours.population} cells, not ${theirs.population}.`)
      }
      times[0].push(ours.ms)
      times[1].push(theirs.ms)
    }
    for (const page of [ourPage, theirPage]) await page.close()
    return times.map(median)
  }

  try {
    const rows: string[][] = []
    for (const [family, rule] of RULES) {
      for (const [board, suffix] of Object.entries(BOARDS)) {
        const [ours, theirs] = await race(rule + suffix, LIFEVIEWER)
        const times = [ours, theirs].map((ms) => `${formatNumber(ms)} ms`)
        const ratio = theirs / ours
        console.error(`${family}, ${board}: ${times.join(' against ')}`)
        rows.push([
          `${family}, ${board}`,
          ...times,
          `${formatNumber(ratio)}×`,
          ratio >= TARGET ? 'met' : 'missed',
        ])
      }
    }
    const edition = existsSync(join(LIFEVIEWER, 'js/lvwasm.js')) ? 'Pro' : 'Standard'
    const work = `${SIDE}² soup, ${GENERATIONS} generations, Chromium ${browser.version()}`
    return markdownTable(
      [work, 'Ours', `LifeViewer ${edition}`, 'Ratio', `${TARGET}× as fast`],
      rows,
    )
  } finally {
    await browser.close()
    await site.close()
  }
}
