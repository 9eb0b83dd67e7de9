import { expect, test } from 'vitest'
import { BLACK, colorAt, harness, showBoard, WHITE } from './page'

const open = harness()

/** Runs in the page. A lost context comes back blank, and so may those that are off the page. */
function trackCanvases() {
  const contexts = new Set()
  const { getContext } = HTMLCanvasElement.prototype
  HTMLCanvasElement.prototype.getContext = function (...args) {
    const context = getContext.apply(this, args)
    contexts.add(context)
    return context
  }
  window.restore = async (onPage) => {
    const lost = [...contexts].filter(({ canvas }) => canvas.isConnected === onPage)
    for (const context of lost) context.reset()
    for (const { canvas } of lost) canvas.dispatchEvent(new Event('contextrestored'))
    await nextFrames()
  }
}

test('a still picture comes back with its contexts, in whichever order those do', async () => {
  const page = await open({ beforeLoad: trackCanvases })
  const picture = () => page.evaluate(() => document.querySelector('canvas').toDataURL())
  for (const mount of [
    () => show({ pattern: '3o!' }),
    () => show({ pattern: '3o!', look: { glow: 1 } }),
    () => show({ pattern: 'x = 3, y = 1, rule = B2/S34H\n3o!' }),
    () => render(h(life.LifeBackdrop, { running: false, look: { glow: 1 } })),
  ]) {
    await page.evaluate(() => render(null))
    await page.evaluate(mount)
    await expect.poll(() => page.locator('svg[viewBox]').count()).toBe(0)
    await page.evaluate(() => nextFrames(3))
    const before = await picture()
    for (const order of [
      [true, false],
      [false, true],
    ]) {
      for (const onPage of order) await page.evaluate((onPage) => restore(onPage), onPage)
      expect((await picture()) === before, `${mount}`).toBe(true)
    }
  }
})

test('a very long board stays within the limits of a canvas, with its cells in place', async () => {
  const page = await open({ deviceScaleFactor: 2 })
  for (const [props, x, y] of [
    [{ columns: 16, rows: 1024 }, 15, 1023],
    [{ columns: 16, rows: 1024, style: { width: 50.2 } }, 15, 1000],
    [{ columns: 2000, rows: 2, cellSize: 40, style: { maxWidth: 'none' } }, 1999, 1],
  ]) {
    await page.evaluate(() => render(null))
    await showBoard(page, props)
    const [width, height] = await page.locator('canvas').evaluate((it) => [it.width, it.height])
    expect(Math.max(width, height)).toBeLessThan(2 ** 15)
    expect(width * height).toBeLessThanOrEqual(2 ** 24)
    await page.evaluate((cell) => board.setCells([cell]), [x, y, 1])
    expect([await colorAt(page, x, y), await colorAt(page, x, y - 1)]).toEqual([BLACK, WHITE])
  }
})

test('so does the picture of its cells, and a backdrop', async () => {
  const page = await open({ deviceScaleFactor: 2 })
  await showBoard(page, { columns: 8, rows: 70_000, cellSize: 1, pattern: '8o$'.repeat(40) + '!' })
  await expect.poll(() => colorAt(page, 4, 69_000)).toEqual(WHITE)
  expect(await colorAt(page, 4, 35_000)).toEqual(BLACK)
  const inked = await page.evaluate(() => {
    render(h(life.LifeBackdrop, { running: false, style: { width: 100, height: 40_000 } }))
    const canvas = document.querySelector('canvas')
    return canvas.getContext('2d').getImageData(0, 0, 80, 4000).data.some(Boolean)
  })
  expect(inked).toBe(true)
})

test('on a light page no frame is dark, even where the system is', async () => {
  const page = await open({ colorScheme: 'dark' })
  const grounds = await page.evaluate(async () => {
    const hydrate = serve(h(life.LifeBoard, { pattern: '3o!', columns: 9, rows: 6 }))
    const grounds = []
    for (let frame = 0, still = true; still; frame++) {
      if (frame === 1) hydrate()
      await nextFrames(1)
      still = document.querySelector('svg[viewBox]')
      // The canvas lies over the still picture, which shows only while that is blank.
      const drawn = pixel(9, 9)
      grounds.push(
        drawn[3] ? `${drawn}` : still && getComputedStyle(still.parentElement).backgroundColor,
      )
    }
    return [...new Set(grounds)]
  })
  expect(grounds).toEqual(['rgb(255, 255, 255)', '255,255,255,255'])
})

/** Runs in the page, and does to reading a canvas what a privacy mode does. */
function spoilReadback() {
  const { getImageData } = CanvasRenderingContext2D.prototype
  CanvasRenderingContext2D.prototype.getImageData = function (...box) {
    const image = getImageData.apply(this, box)
    if (!this.canvas.isConnected)
      image.data.forEach((_, at) => (image.data[at] = (97 * at + 200) % 256))
    return image
  }
}

test('colours in any notation are right where reading a canvas gives noise', async () => {
  const page = await open({ beforeLoad: spoilReadback })
  for (const [color, rgba] of Object.entries({
    CanvasText: [0, 0, 0, 255],
    '#12c48a': [18, 196, 138, 255],
    'oklch(0.6 0 0)': [128, 128, 128, 255],
    'color(display-p3 1 0 0)': [255, 0, 0, 255],
    'color(srgb none 1e-7 1 / 0.2)': [0, 0, 255, 51],
    transparent: [0, 0, 0, 0],
  })) {
    await page.evaluate(() => render(null))
    await showBoard(page, { pattern: 'o!', columns: 1, rows: 1 }, { '--life-cell': color })
    expect(await page.evaluate(() => pixel(300, 300)), color).toEqual(rgba)
  }
})

test('there a backdrop shows a soup, and not noise for its text', async () => {
  const page = await open({ beforeLoad: spoilReadback })
  const [lettered, plain] = await page.evaluate(() =>
    ['Ada', undefined].map((text) => {
      let seed = 1
      Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647
      render(null)
      render(h(life.LifeBackdrop, { text, running: false }))
      return document.querySelector('canvas').toDataURL()
    }),
  )
  expect(lettered === plain).toBe(true)
})
