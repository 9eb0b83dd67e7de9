import { join } from 'node:path'
import { createUniverse, parsePattern, randomSoup } from 'lifeboard/engine'
import { createElement } from 'react'
import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest'
import { renderOnServer } from '../../packages/react/test/server.ts'
import { withReact } from '../sharedSites.ts'
import { serveSite } from '../site.ts'
import { BROWSERS } from './browsers.ts'
import { App } from './page/App.tsx'
import { PLAIN_HTTP, serveProxy } from './proxy.ts'
import { User } from './user.ts'

const sites = inject('sites')
const MARGIN = [600, 500]
const GLIDER = 'bo$2bo$3o!'

let page, proxy, tab, user
beforeAll(async () => {
  const html = renderOnServer(createElement(App))
  page = await serveSite(join(import.meta.dirname, 'page'), {
    // Only development mode warns of every hydration mismatch.
    ...withReact('development'),
    plugins: [{ name: 'ssr', transformIndexHtml: (text) => text.replace('<!--app-->', html) }],
  })
  proxy = await serveProxy(page.url)
})
afterAll(() => Promise.all([page?.close(), proxy?.close()]))

const hydrated = () => expect.poll(() => tab.evaluate(() => 'board' in window)).toBe(true)
const state = () =>
  tab.evaluate(() => {
    const { brush, ...state } = board.getState()
    return JSON.parse(
      JSON.stringify({ ...state, brush: brush && { population: brush.population } }),
    )
  })
const shows = (expected) => expect.poll(state).toMatchObject(expected)

/** The clipboard, once the board has done all that it was asked. */
async function copied() {
  await tab.evaluate(() => board.getPattern().then(() => {}))
  return user.clipboard()
}

/** Where the server-rendered page may find itself. */
const PLACES = {
  'a secure page': () => tab.goto(page.url),
  async 'plain http'() {
    await tab.goto(PLAIN_HTTP)
    expect(await tab.evaluate(() => isSecureContext)).toBe(false)
  },
  async 'a cross-origin iframe'() {
    await tab.goto(sites.harness)
    await tab.evaluate((src) => {
      const frame = Object.assign(document.createElement('iframe'), { src })
      frame.style.cssText = 'position: fixed; inset: 0; border: 0; width: 100%; height: 100%'
      return new Promise((loaded) => (document.body.appendChild(frame).onload = () => loaded(1)))
    }, page.url)
    await tab.enterFrame()
    expect(await tab.evaluate(() => [frameElement, top === window])).toEqual([null, false])
  },
}

async function visit(place) {
  await PLACES[place]()
  await hydrated()
  await user.click(MARGIN)
}

const demoShows = (population) =>
  expect
    .poll(() => user.text('.life-readout'))
    .toMatch(new RegExp(`Population\\s+${population}\\b`))

/** Opens the demo, clears it, and draws three cells in a row. Returns where the first one is. */
async function drawInDemo() {
  await tab.goto(sites.demo)
  await user.find('[data-ready=true]')
  await user.press('Clear')
  await demoShows(0)
  const [left, top] = await tab.evaluate(() => {
    const { x, y } = document.querySelector('.board').getBoundingClientRect()
    return [x, y]
  })
  const [x, y] = [left + 705, top + 305]
  await tab.drag([x, y], [x + 20, y])
  await demoShows(3)
  return [x, y]
}

/** The file that a button of the Files panel hands to the browser, as a data URL. */
async function download(name) {
  await tab.evaluate(() => {
    window.file = null
    HTMLAnchorElement.prototype.click = async function () {
      const reader = new FileReader()
      reader.onload = () => (window.file = reader.result)
      reader.readAsDataURL(await (await fetch(this.href)).blob())
    }
  })
  await user.press(name)
  await expect.poll(() => tab.evaluate(() => window.file)).toBeTruthy()
  return tab.evaluate(() => window.file)
}

describe.for(BROWSERS.filter(({ found }) => found))('$name', ({ name, launch }) => {
  beforeAll(async () => {
    proxy.refused.length = 0
    tab = await launch(proxy.url)
    user = new User(tab)
    return () => tab.close()
  })

  test('a server-rendered page hydrates without complaint, draws, and takes a click', async () => {
    await visit('a secure page')
    const [x, y] = await user.find('canvas')
    const cell = [x + 110, y + 110]
    await expect.poll(() => user.isDark([x - 10, y + 10])).toBe(true)
    expect(await user.isDark(cell)).toBe(false)
    await user.click(cell)
    await shows({ population: 6 })
    await expect.poll(() => user.isDark(cell)).toBe(true)
    expect(await tab.evaluate(() => [servedCanvas.isConnected, complaints])).toEqual([true, []])
  })

  test('a click finds its cell under CSS zoom', async () => {
    await visit('a secure page')
    const [x, y] = await user.find('canvas')
    const cell = await tab.evaluate(([x, y]) => board.cellFromPoint(x + 110, y + 110), [x, y])
    await tab.evaluate(() => void (document.body.style.zoom = '1.5'))
    await user.click([1.5 * (x + 110), 1.5 * (y + 110)].map(Math.round))
    await shows({ population: 6 })
    expect(await tab.evaluate(({ x, y }) => board.getState().cellAt(x, y), cell)).toBe(1)
  })

  test.for(['a secure page', 'plain http'])('heavy work runs in a worker on %s', async (place) => {
    await visit(place)
    const world = { columns: 1024, rows: 1024 }
    const replies = await tab.evaluate(async (world) => {
      let replies = 0
      window.Worker = class extends Worker {
        constructor(...args) {
          super(...args)
          this.addEventListener('message', () => replies++)
        }
      }
      await board.setGrid(world)
      await board.randomize({ seed: 1 })
      replies = 0
      await board.step(100)
      return replies
    }, world)
    const pattern = randomSoup({ width: 1024, height: 1024, seed: 1 })
    const universe = createUniverse({ ...world, pattern })
    universe.step(100)
    expect(replies).toBeGreaterThan(0)
    await shows({ generation: 100, population: universe.population, error: null })
  })

  describe.for(Object.keys(PLACES))('on %s', (place) => {
    // There WebKit gives a copy one second, which a stalled machine may use up.
    const retry = name === 'WebKit' && place === 'plain http' ? 2 : 0

    test('Ctrl+C, Ctrl+X and Ctrl+V work', { retry }, async () => {
      await visit(place)
      await user.copy('old')
      await tab.evaluate(() => document.querySelector('[role=application]').focus())
      await tab.control('c')
      expect(await copied()).toContain(GLIDER)

      await user.copy('2o$2o!')
      await tab.control('v')
      await shows({ brush: { population: 4 } })

      await tab.control('a')
      await tab.control('x')
      expect(await copied()).toContain(GLIDER)
      await shows({ population: 0, error: null })
    })

    test('Cut and Copy work, and a cut of nothing spares the clipboard', { retry }, async () => {
      await visit(place)
      await user.copy('old')
      await tab.evaluate(() => board.select({ x: 0, y: 8, width: 16, height: 1 }))
      await user.press('Cut')
      expect(await copied()).toMatch(/\n\d*b?3o!/)
      await tab.evaluate(() => board.select(null))
      await user.press('Copy')
      const rest = await copied()
      expect(parsePattern(rest).population).toBe(2)

      await tab.evaluate(() => void (onclick = board.cut))
      await user.click(MARGIN)
      expect(await copied()).toBe(rest)
      await shows({ population: 2, error: null })
      expect(await tab.evaluate(() => complaints)).toEqual([])
    })
  })

  test('the demo draws, takes a paste, and still has both after a reload', async () => {
    const [x, y] = await drawInDemo()
    await user.copy(GLIDER)
    await tab.control('v')
    await user.sees('Click to place')
    await user.click([x, y + 50])
    await demoShows(8)
    await user.find('[data-status=saved]')
    await tab.reload()
    await demoShows(8)
  })

  test('the demo copies a link that opens, and a snippet', async () => {
    await drawInDemo()
    await user.press('Share')
    await user.sees('Link copied')
    const link = await user.clipboard()
    await user.press('Files')
    await user.press('Copy as React')
    await user.sees('Snippet copied')
    expect(await user.clipboard()).toMatch(/3o!\n`[^]*<LifeBoard/)

    await user.press('Clear')
    await user.find('[data-status=saved]')
    await tab.goto(page.url)
    await tab.goto(link)
    await demoShows(3)
  })

  test('the demo exports RLE, and pictures that the browser can show', async () => {
    await drawInDemo()
    await user.press('Files')
    expect(await (await fetch(await download('RLE'))).text()).toContain('3o!')
    for (const format of ['PNG', 'SVG', 'GIF']) {
      const dark = await tab.evaluate(
        async (src) => {
          const image = Object.assign(new Image(), { src })
          await image.decode()
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
          context.drawImage(image, 0, 0)
          const { data } = context.getImageData(0, image.height / 2, image.width, 1)
          // A cell is 16 pixels wide.
          return data.filter((red, at) => at % 64 === 32 && red < 128).length
        },
        await download(format),
      )
      expect([format, dark]).toEqual([format, 3])
    }
  })

  // No switch stops Chromium from asking.
  if (name !== 'Chromium')
    test('it has asked for nothing beyond this machine', () => expect(proxy.refused).toEqual([]))
})
