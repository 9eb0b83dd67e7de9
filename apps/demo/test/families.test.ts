import type { BrowserContext } from 'playwright'
import { expect, test } from 'vitest'
import { familyWordIn } from '../../../scripts/size/familyWords'
import { rle, serveDemo } from './demo'

const profile = serveDemo()

/** Workers hold every family. These are the demo's own, and the chunk that has the library's as text. */
const WORKER = /\/(pool|worker)[^/]*\.js$/

/** Returns a function that names the page's scripts so far that hold a further family. */
function watchScripts(context: BrowserContext) {
  const urls = new Set<string>()
  context.on('request', (request) => urls.add(request.url()))
  return async () => {
    const own = [...urls].filter((url) => /^http.*\.js$/.test(url) && !WORKER.test(url))
    const scripts = await Promise.all(own.map(async (url) => (await fetch(url)).text()))
    return own.filter((_, at) => familyWordIn(scripts[at]))
  }
}

async function charts(demo) {
  await demo.panel('Analyse')
  await demo.page.getByRole('img', { name: 'peaking at' }).waitFor()
  await demo.sees(/The peak is|The highest sample/)
}

test(
  'the page fetches the further families only when one is chosen',
  { tags: 'smoke' },
  async () => {
    const browser = await profile()
    const withFamilies = watchScripts(browser.context)
    const demo = await browser.visit()
    const runs = async () => {
      const { generation } = await demo.counts()
      await demo.press('Go')
      await expect.poll(async () => (await demo.counts()).generation).toBeGreaterThan(generation)
      await demo.press('Stop')
    }
    await runs()
    await demo.blank()
    await demo.drag(50, 20, 52, 20)
    await demo.shows({ population: 3 })
    await demo.saved()
    await demo.reload()
    await demo.panel('Library')
    await demo.press('Place Glider')
    await demo.sees('Click to place')
    await demo.click(30, 30)
    await demo.shows({ population: 8 })
    await demo.press('Open Pulsar')
    await demo.shows({ population: 48 })
    await demo.panel('Files')
    await demo.press('Reopen Untitled')
    await demo.shows({ population: 8 })
    await demo.page.locator('.saved .thumbnail span').waitFor()
    await demo.paste('x = 3, y = 1, rule = B2/S/3\nABA!')
    await demo.shows({ population: 3 })
    await demo.open(rle('r-pentomino'))
    await demo.download('RLE')
    for (const format of ['PNG', 'SVG', 'GIF']) await demo.download(format)
    await demo.press('Share')
    await demo.sees('Link copied')
    const linked = await browser.visit(await demo.clipboard())
    await linked.shows({ population: 5 })
    await linked.page.close()
    // The board's worker does this.
    await demo.jump(1_000_000)
    expect(demo.page.workers()).not.toEqual([])
    await charts(demo)
    expect(await withFamilies()).toEqual([])

    await demo.panel('Settings')
    await demo.field('Preset').selectOption('WireWorld')
    await demo.press('Show an example')
    await expect.poll(async () => (await demo.counts()).generation).toBeLessThan(1_000_000)
    await demo.press('Stop')
    await runs()
    await expect.poll(() => demo.field('Rule').inputValue()).toBe('WireWorld')
    expect(await withFamilies()).not.toEqual([])
    await charts(demo)
    await demo.panel('Files')
    expect((await demo.download('GIF')).name).toMatch(/gif$/)
  },
)
