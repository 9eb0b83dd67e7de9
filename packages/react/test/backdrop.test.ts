import { expect, test } from 'vitest'
import { harness } from './page'

const open = harness()
const PULSAR = 'xp3_co9nas0san9oczgoldlo0oldlogz1047210127401'

/** A page with `hero(props)`, which shows a backdrop behind a heading and a button, and ways to see its canvas. */
async function openHero(options?) {
  const page = await open(options)
  await page.evaluate(() => {
    Object.assign(window, { errors: [], draws: 0, clicks: 0 })
    let seed = 1
    Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647
    const { clearRect } = CanvasRenderingContext2D.prototype
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
      if (this.canvas.isConnected) draws++
      clearRect.apply(this, box)
    }
    window.hero = (props, words = 'Welcome') => {
      const style = { position: 'relative', height: '100vh', background: 'white' }
      const onError = (error) => errors.push(error.message)
      render(
        h(
          'section',
          { style: { ...style, display: 'grid', placeContent: 'center' } },
          h(life.LifeBackdrop, { ...props, onError }),
          words && h('h1', { onClick: () => clicks++ }, words),
        ),
      )
      return nextFrames(3)
    }
    window.picture = () => document.querySelector('canvas').toDataURL()
    /** The strongest opacity in a rectangle, and how many of its pixels are more than half opaque. */
    window.inkIn = ({ x, y, width, height }) => {
      const context = document.querySelector('canvas').getContext('2d')
      const alphas = context.getImageData(x, y, width, height).data.filter((_, at) => at % 4 === 3)
      return {
        most: alphas.reduce((a, b) => Math.max(a, b)),
        strong: alphas.filter((alpha) => alpha > 127).length,
      }
    }
  })
  return page
}

const hero = (page, props, words?) => page.evaluate((args) => hero(...args), [props, words])
const inkIn = (page, x, y, width, height) =>
  page.evaluate((rect) => inkIn(rect), { x, y, width, height })
const pictureOf = (page) => page.evaluate(() => picture())
const drawsSoon = (page) =>
  page.evaluate(async () => {
    await nextFrames(3)
    const before = draws
    await nextFrames(10)
    return draws - before
  })

test("it lies over its parent's background and under its content, unseen by screen readers", async () => {
  const page = await openHero()
  await hero(page, { running: false })
  expect(await page.locator('canvas').boundingBox()).toEqual({
    x: 0,
    y: 0,
    width: 600,
    height: 500,
  })
  expect(await page.locator('section').ariaSnapshot()).toBe('- heading "Welcome" [level=1]')
  await page.locator('h1').click()
  expect(await page.evaluate(() => clicks)).toBe(1)

  const shown = await page.screenshot()
  await hero(page, { running: false, style: { visibility: 'hidden' } })
  expect(shown.equals(await page.screenshot())).toBe(false)
  const stack = () => document.elementsFromPoint(300, 250).map(({ tagName }) => tagName)
  await hero(page, { running: false, style: { pointerEvents: 'auto' } })
  expect((await page.evaluate(stack)).slice(0, 4)).toEqual(['H1', 'CANVAS', 'SPAN', 'SECTION'])
})

test("its text stands clear of the page's at any shape, and cells are faint behind that", async () => {
  const page = await openHero({ viewport: { width: 390, height: 800 } })
  await hero(page, { text: 'Ada', running: false, look: { glow: 0 } })
  for (const [width, height] of [
    [390, 800],
    [800, 390],
  ]) {
    await page.setViewportSize({ width, height })
    await page.evaluate(() => nextFrames())
    const heading = await page.locator('h1').boundingBox()
    expect((await page.evaluate((box) => inkIn(box), heading)).most).toBeLessThan(50)
    expect((await inkIn(page, 0, 0, width, height)).strong).toBeGreaterThan(3000)
  }
})

test('it moves, and rests while off screen, stopped or gone', { tags: 'smoke' }, async () => {
  const page = await openHero()
  await hero(page, { speed: 30 })
  const first = await pictureOf(page)
  await expect.poll(async () => (await pictureOf(page)) === first).toBe(false)
  await page.evaluate(() => (document.body.style.paddingTop = '200vh'))
  await expect.poll(() => drawsSoon(page)).toBe(0)
  await page.evaluate(() => (document.body.style.paddingTop = '0'))
  await expect.poll(() => drawsSoon(page)).toBeGreaterThan(0)
  await hero(page, { running: false })
  expect(await drawsSoon(page)).toBe(0)
  await hero(page, {})
  await page.evaluate(() => render(h('section')))
  await page.evaluate(() => (CanvasRenderingContext2D.prototype.fillRect = () => draws++))
  expect(await drawsSoon(page)).toBe(0)
  expect(await page.evaluate(() => getComputedStyle(root.firstChild).isolation)).toBe('auto')
})

test('under reduced motion it is a still picture, which follows the colours and outlasts a render', async () => {
  const page = await openHero({ reducedMotion: 'reduce' })
  await hero(page, { look: { shape: 'rounded' } }, '')
  const still = await pictureOf(page)
  expect((await inkIn(page, 0, 0, 600, 500)).strong).toBeGreaterThan(500)
  await page.mouse.move(100, 100)
  await hero(page, { look: { shape: 'rounded' } }, '')
  expect(await drawsSoon(page)).toBe(0)
  expect((await pictureOf(page)) === still).toBe(true)

  await hero(page, { style: { '--life-cell': 'transparent' } }, '')
  await expect.poll(() => inkIn(page, 0, 0, 600, 500)).toMatchObject({ most: 0 })
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  await expect.poll(() => drawsSoon(page)).toBeGreaterThan(0)
})

test('a pattern in any format stands alone, and the pointer wakes cells beside it', async () => {
  const page = await openHero()
  await hero(page, { pattern: PULSAR, speed: 0.01, look: { color: undefined } }, '')
  await expect.poll(async () => (await inkIn(page, 200, 150, 200, 200)).strong).toBeGreaterThan(500)
  expect((await inkIn(page, 0, 0, 600, 100)).most).toBe(0)
  await page.mouse.move(50, 50)
  await page.mouse.move(250, 50, { steps: 8 })
  await expect.poll(async () => (await inkIn(page, 0, 0, 300, 100)).strong).toBeGreaterThan(100)
  expect((await inkIn(page, 350, 0, 250, 100)).most).toBe(0)
})

test('under a turned parent, it wakes under the pointer and dims behind the text', async () => {
  const page = await openHero()
  await hero(page, { pattern: PULSAR, speed: 0.01 }, '')
  await expect.poll(async () => (await inkIn(page, 200, 150, 200, 200)).strong).toBeGreaterThan(500)
  await page.addStyleTag({ content: 'main { rotate: 180deg }' })
  await page.mouse.move(50, 50)
  await page.mouse.move(250, 50, { steps: 8 })
  await expect.poll(async () => (await inkIn(page, 300, 400, 300, 100)).strong).toBeGreaterThan(100)
  expect((await inkIn(page, 0, 0, 300, 100)).most).toBe(0)

  await page.addStyleTag({ content: 'h1 { position: absolute; top: 30px; left: 20px; margin: 0 }' })
  for (const rotate of ['180deg', '90deg', '25deg']) {
    await page.addStyleTag({ content: `main { rotate: ${rotate} }` })
    await page.evaluate(() => render(null))
    await hero(page, { running: false, look: { glow: 0 } }, 'Welcome to a rather long heading')
    expect((await inkIn(page, 30, 35, 400, 25)).most, rotate).toBeLessThan(50)
    expect((await inkIn(page, 0, 130, 600, 90)).most, rotate).toBeGreaterThan(127)
  }
})

test('each bad prop is reported once, and it goes on with the defaults', async () => {
  const page = await openHero()
  const bad = {
    rule: 'B3/S23/4',
    speed: -1,
    cellSize: 0,
    look: { glow: 9 },
    pattern: 'Hello there',
  }
  await hero(page, bad)
  await expect.poll(() => page.evaluate(() => errors.length)).toBe(5)
  await hero(page, bad)
  await page.evaluate(() => hero({ look: { color: () => 'reed' } }))
  expect((await page.evaluate(() => errors)).join('\n')).toMatch(
    /^.*glow.*\n.*speed.*\n.*no pattern.*\n.*B\/S rules.*\n.*cellSize.*\n.*"reed".*$/,
  )
  expect((await inkIn(page, 0, 0, 600, 500)).strong).toBeGreaterThan(200)
})
