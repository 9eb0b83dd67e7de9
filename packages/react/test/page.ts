import { afterAll, beforeAll, expect, inject, onTestFinished } from 'vitest'
import { launchChromium } from '../../../scripts/chromium'

export const BLACK = [0, 0, 0]
export const WHITE = [255, 255, 255]

/** Returns a function that opens the harness in a fresh profile. Any uncaught error there fails the test. */
export function harness() {
  const url = inject('sites').harness
  let browser
  beforeAll(async () => void (browser = await launchChromium()))
  afterAll(() => browser?.close())

  return async ({ beforeLoad, policy, ...options } = {}) => {
    const page = await browser.newPage({ viewport: { width: 600, height: 500 }, ...options })
    const errors = []
    page.on('pageerror', (error) => errors.push(error))
    onTestFinished(async () => {
      await page.close()
      expect(errors).toEqual([])
    })
    if (beforeLoad) await page.addInitScript(beforeLoad)
    if (policy) {
      await page.route(`${url}**`, async (route) => {
        const response = await route.fetch()
        await route.fulfill({
          response,
          headers: { ...response.headers(), 'content-security-policy': policy },
        })
      })
    }
    await page.goto(url)
    return page
  }
}

/** The state as plain data. In JSON a pattern is text, so the brush's fields are picked out. */
export const stateOf = (page) =>
  page.evaluate(() => {
    const { brush, ...state } = board.getState()
    return JSON.parse(
      JSON.stringify({
        ...state,
        brush: brush && { population: brush.population, bounds: brush.bounds },
      }),
    )
  })
export const cellsIn = (page) => page.evaluate(() => cells())
export const pointAt = (page, x, y) => page.evaluate((cell) => pointOf(...cell), [x, y])
export const colorAt = (page, x, y) =>
  page.evaluate((cell) => drawn().then(() => colorOf(...cell)), [x, y])
export const showBoard = (page, props, wrapperStyle?) =>
  page.evaluate((args) => show(...args), [props, wrapperStyle])

export async function hoverCell(page, x, y) {
  const point = await pointAt(page, x, y)
  await page.mouse.move(point.x, point.y)
}

export async function clickCell(page, x, y) {
  await hoverCell(page, x, y)
  await page.mouse.down()
  await page.mouse.up()
}

export async function dragCells(page, from, to) {
  await hoverCell(page, ...from)
  await page.mouse.down()
  await hoverCell(page, ...to)
  await page.mouse.up()
}

/** Types on any layout. A stroke is what is typed, the key's place, and perhaps its `keyCode`: 'Control+z KeyW 90'. */
export async function typist(page) {
  const session = await page.context().newCDPSession(page)
  return async (stroke) => {
    const [chord, code, keyCode = 0] = stroke.split(' ')
    const held = chord.split('+')
    const key = held.pop()
    const modifiers = held.reduce((bits, name) => bits | { Control: 2, Meta: 4, Shift: 8 }[name], 0)
    const event = { key, code, modifiers, windowsVirtualKeyCode: +keyCode }
    for (const type of ['rawKeyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, ...event })
  }
}
