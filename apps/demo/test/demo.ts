import { readFile } from 'node:fs/promises'
import { catalog } from 'lifeboard/catalog'
import { parsePattern } from 'lifeboard/engine'
import type { Browser, BrowserContextOptions, Page } from 'playwright'
import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest'
import { launchChromium } from '../../../scripts/chromium'

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true }
export const [INK, PAPER] = ['23,26,35', '255,255,255']

export const rle = (id) => catalog.find((entry) => entry.id === id)!.rle
export const cellsOf = (pattern) => [...pattern.cells()]
export const fixture = (name) =>
  readFile(new URL(`../src/keep/fixtures/${name}`, import.meta.url), 'utf8')

/** Returns a function that makes a clean browser profile, in which to open the demo. */
export function serveDemo() {
  let browser: Browser
  beforeAll(async () => void (browser = await launchChromium()))
  afterAll(() => browser?.close())

  /** Reduced motion keeps the opening scene still, unless a test says otherwise. */
  return async (options: BrowserContextOptions = {}) => {
    const context = await browser.newContext({
      baseURL: inject('sites').demo,
      viewport: { width: 1280, height: 800 },
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    })
    const errors: Error[] = []
    context.on('weberror', (problem) => errors.push(problem.error()))
    onTestFinished(async () => {
      await context.close()
      expect(errors).toEqual([])
    })
    const tab = async () => new Demo(await context.newPage())
    return { context, tab, visit: async (address = '') => (await tab()).goto(address) }
  }
}

/** The demo in one tab, as a user handles it. */
export class Demo {
  constructor(readonly page: Page) {}

  button = (name) => this.page.getByRole('button', { name, exact: true })
  field = (name) => this.page.getByLabel(name, { exact: true })
  press = (name) => this.button(name).click()
  text = (selector) => this.page.locator(selector).innerText()
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText())
  sees = (words) => this.page.getByText(words).first().waitFor()
  saved = () => this.has('[data-status=saved]')
  ready = () => this.has('[data-ready=true]')

  /** Playwright's own waits slow down to a look every half second, and so overshoot. */
  has = (selector) =>
    expect
      .poll(() => this.page.evaluate((selector) => !!document.querySelector(selector), selector), {
        message: selector,
        timeout: 30_000,
      })
      .toBe(true)

  async goto(address) {
    await this.page.goto(address)
    await this.ready()
    return this
  }

  async reload() {
    await this.page.reload()
    await this.ready()
  }

  /** Resizes the window, and waits for the frame in which the page hears of it. */
  async resize(width, height) {
    await this.page.setViewportSize({ width, height })
    await this.page.waitForFunction((width) => innerWidth === width, width)
    await this.frames()
  }

  /** Waits until a whole frame has been drawn. */
  frames = () =>
    this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    )

  /** Clears the board, in black and white. */
  async blank() {
    if (await this.field('Colours').isVisible()) await this.field('Colours').selectOption('mono')
    await this.press('Clear')
    await this.shows({ population: 0 })
    return this
  }

  async panel(name) {
    const button = this.page.locator('nav').getByRole('button', { name, exact: true })
    if (!(await button.isVisible())) await this.press('Menu')
    if ((await button.getAttribute('aria-expanded')) === 'false') await button.click()
  }

  /** The names in the list of saved boards, newest first. */
  async listed() {
    await this.panel('Files')
    // The list makes its rows once it has been measured.
    await this.page.locator('.saved-boards :is(.saved, .none)').first().waitFor()
    return this.page.locator('.saved h4').allInnerTexts()
  }

  lists = (names) => expect.poll(() => this.listed()).toEqual(names)

  async rename(name, newName) {
    await this.panel('Files')
    await this.press(`Rename ${name}`)
    await this.field('Name').fill(newName)
    await this.page.keyboard.press('Enter')
  }

  async delete(name) {
    await this.panel('Files')
    await this.press(`Delete ${name}`)
    await this.press('Delete')
  }

  async size() {
    await this.panel('Settings')
    return [await this.field('Columns').inputValue(), await this.field('Rows').inputValue()].join(
      '×',
    )
  }

  async jump(generation) {
    await this.panel('Settings')
    await this.field('Go to generation').fill(String(generation))
    await this.press('Jump')
    await this.shows({ generation })
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text)
    await this.page.keyboard.press('Control+v')
  }

  async counts() {
    const numbers = (await this.text('.life-readout')).replaceAll(',', '').match(/\d+/g)!
    return { generation: Number(numbers[0]), population: Number(numbers[1]) }
  }

  shows = (counts) => expect.poll(() => this.counts()).toMatchObject(counts)

  async choose(content, name = 'pattern') {
    const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) }
    await this.page.locator('[type=file]').setInputFiles(file)
  }

  /** Opens a file, and waits until the board shows it. */
  async open(content, name?) {
    const { generation, population } = parsePattern(content)
    await this.choose(content, name)
    await this.shows({ generation, population })
  }

  async download(name) {
    await this.panel('Files')
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name)])
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) }
  }

  async pattern() {
    return parsePattern(String((await this.download('Macrocell')).bytes))
  }

  /** The middle of a cell of a board that fills the window at 10 pixels a cell. */
  async spot(x, y): Promise<[number, number]> {
    const box = (await this.page.locator('.board').boundingBox())!
    return [box.x + 10 * x + 5, box.y + 10 * y + 5]
  }

  click = async (x, y) => this.page.mouse.click(...(await this.spot(x, y)))

  async drag(fromX, fromY, toX, toY) {
    const [from, to] = await Promise.all([this.spot(fromX, fromY), this.spot(toX, toY)])
    await this.page.mouse.move(...from)
    await this.page.mouse.down()
    await this.page.mouse.move(...to, { steps: 2 })
    await this.page.mouse.up()
  }

  /** Two clicks or taps whose time stamps are 50 ms apart, however slowly they are delivered. */
  async twice(gesture: 'click' | 'tap', [x, y]: [number, number]) {
    const session = await this.page.context().newCDPSession(this.page)
    const start = Date.now() / 1000
    for (const clickCount of [1, 2]) {
      const timestamp = start + 0.05 * clickCount
      if (gesture === 'click') {
        const click = { x, y, button: 'left', clickCount, timestamp } as const
        await session.send('Input.dispatchMouseEvent', { ...click, type: 'mousePressed' })
        await session.send('Input.dispatchMouseEvent', { ...click, type: 'mouseReleased' })
      } else {
        const touch = (type, touchPoints) =>
          session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp })
        await touch('touchStart', [{ x, y }])
        await touch('touchEnd', [])
      }
      await this.frames()
    }
  }

  /** Holds back the page's messages to workers, so that work lasts until the returned function is called. */
  async holdWorkers() {
    const release = await this.page.evaluateHandle(() => {
      const { postMessage } = Worker.prototype
      const held: (() => void)[] = []
      Worker.prototype.postMessage = function (...message) {
        held.push(() => Reflect.apply(postMessage, this, message))
      }
      return () => {
        Worker.prototype.postMessage = postMessage
        for (const post of held) post()
      }
    })
    return () => release.evaluate((release) => release())
  }

  /** The canvas's colour in the middle of each cell of a block, row by row. */
  colours(x, y, width = 1, height = 1, size = 10): Promise<string[][]> {
    return this.page.locator('.board canvas').evaluate(
      (canvas: HTMLCanvasElement, [x, y, width, height, size]) => {
        const [across, down] = [width * size, height * size]
        const { data } = canvas.getContext('2d')!.getImageData(x * size, y * size, across, down)
        return Array.from({ length: height }, (_, row) =>
          Array.from({ length: width }, (_, column) => {
            const at = 4 * ((row * size + (size >> 1)) * across + column * size + (size >> 1))
            return data.slice(at, at + 3).join()
          }),
        )
      },
      [x, y, width, height, size],
    )
  }

  /** How many cells of a block are dark, wherever the grid lines fall. */
  ink = async (x, y, width, height) =>
    (await this.colours(x, y, width, height)).flat().filter((rgb) => parseInt(rgb) < 128).length

  colour = async (x, y) => (await this.colours(x, y))[0][0]

  /** Waits until the canvas shows this picture in black and white, with the pointer out of the way. */
  async draws(x, y, picture: string[], size = 10) {
    await this.page.mouse.move(0, 0)
    const marks = { [INK]: 'O', [PAPER]: '.' }
    const read = async () =>
      (await this.colours(x, y, picture[0].length, picture.length, size)).map((row) =>
        row.map((colour) => marks[colour] ?? '?').join(''),
      )
    await expect.poll(read).toEqual(picture)
  }

  canvas = () =>
    this.page.locator('.board canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL())
}
