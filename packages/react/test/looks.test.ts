import { expect, test } from 'vitest'
import { BLACK, colorAt, harness, hoverCell, WHITE } from './page'

const open = harness()
const BOARD = { columns: 12, rows: 8, cellSize: 40, style: { '--life-grid': 'transparent' } }

/** Shows a board once its look has arrived. `look` is source text, since it may hold a function. */
async function showLook(page, look, props = {}) {
  await page.evaluate(`show({ ...${JSON.stringify({ ...BOARD, ...props })}, look: ${look} })`)
  await expect.poll(() => page.locator('svg path').count()).toBe(0)
}

/** The red of a pixel of the cell at 5, 3, where a lone cell is centred. */
const redAt = (page, dx, dy) => page.evaluate(([x, y]) => pixel(x, y)[0], [200 + dx, 120 + dy])

test('shape and gap give a cell its outline', { tags: 'smoke' }, async () => {
  const page = await open()
  for (const [look, reds] of [
    ["{ shape: 'square' }", [0, 0, 0, 0]],
    ['{ gap: 0.1 }', [255, 0, 0, 0]],
    ["{ shape: 'rounded' }", [255, 255, 0, 0]],
    ["{ shape: 'circle' }", [255, 255, 255, 0]],
    ['{ gap: 0.5 }', [255, 255, 255, 0]],
  ]) {
    await showLook(page, look, { pattern: 'o!' })
    expect(await Promise.all([1, 2, 6, 10].map((inset) => redAt(page, inset, inset)))).toEqual(reds)
  }
})

test('each cell may have its own colour, from a variable too, and dead cells show faintly', async () => {
  const page = await open()
  const color = "(x, y) => y === 3 && ['#00f', 'var(--own)'][x - 4]"
  await page.evaluate(() => document.body.style.setProperty('--own', 'red'))
  await showLook(page, `{ shape: 'rounded', color: ${color} }`, { pattern: '3o!', style: {} })
  expect(await colorAt(page, 4, 3)).toEqual([0, 0, 255])
  expect(await colorAt(page, 5, 3)).toEqual([255, 0, 0])
  expect(await colorAt(page, 6, 3)).toEqual(BLACK)
  expect((await colorAt(page, 0, 0))[0]).toBeLessThan(250)
  expect(await redAt(page, -200, -120)).toBe(255)
  await page.evaluate(() => document.body.style.setProperty('--own', 'lime'))
  await expect.poll(() => colorAt(page, 5, 3)).toEqual([0, 255, 0])
})

test('a trail fades by the generation, and is the same after a jump or a step back', async () => {
  const page = await open()
  await showLook(page, '{ trail: 3 }', { pattern: 'o!' })
  const reds = []
  for (let generation = 1; generation <= 4; generation++) {
    await page.evaluate(() => board.step().then(drawn))
    reds.push(await redAt(page, 20, 20))
  }
  expect(reds).toEqual([...new Set(reds)].sort((a, b) => a - b))
  expect([reds[0] > 0, reds[3]]).toEqual([true, 255])
  await page.evaluate(() => board.stepBack())
  await expect.poll(() => redAt(page, 20, 20)).toBe(reds[2])
  await page.evaluate(() => board.reset().then(() => board.step(2)))
  await expect.poll(() => redAt(page, 20, 20)).toBe(reds[1])
})

test('a trail leaves the other colours as they were', async () => {
  const page = await open()
  await showLook(page, '{ trail: 5 }', { pattern: '3o!', colorMode: 'change' })
  await page.evaluate(() => board.step())
  expect(await colorAt(page, 4, 3)).toEqual([36, 88, 255])
  expect(await colorAt(page, 5, 2)).toEqual([34, 224, 90])
  expect(await colorAt(page, 5, 3)).toEqual(WHITE)
})

test('glow lights the cells nearby, less and less', async () => {
  const page = await open()
  await showLook(page, '{ glow: 1 }', { pattern: 'o!' })
  const reds = await Promise.all([20, 60, 100, 220].map((dx) => redAt(page, dx, 20)))
  expect(reds).toEqual([...new Set(reds)].sort((a, b) => a - b))
  expect([reds[0], reds[3]]).toEqual([0, 255])
})

test("a brush's ghost takes the cells' shape", async () => {
  const page = await open()
  await showLook(page, "{ shape: 'circle' }")
  await page.evaluate(() => board.setBrush(engine.parsePattern('2o!')))
  await hoverCell(page, 4, 3)
  await expect.poll(() => redAt(page, 20, 20)).toBeLessThan(200)
  expect(await redAt(page, 36, 4)).toBe(255)
})

test("only a board with a look fetches its code, and keeps the server's shapes while it waits", async () => {
  const page = await open()
  const held = []
  await page.route(/\/looks-/, (route) => held.push(route))
  await page.evaluate((props) => show({ ...props, pattern: 'o!' }), BOARD)
  expect(held).toEqual([])

  await page.evaluate((props) => {
    const look = { shape: 'circle', color: () => 'teal' }
    render(null)
    return hydrate({ ...props, pattern: 'o!', look })
  }, BOARD)
  await expect.poll(() => held.length).toBe(1)
  expect(await page.evaluate(() => pixel(220, 140)[3])).toBe(0)
  expect(await page.locator('path[fill=teal]').getAttribute('d')).toMatch(/^M5 3m.*a0.45 /)
  await held[0].continue()
  await expect.poll(() => colorAt(page, 5, 3)).toEqual([0, 128, 128])
})

test('a look that cannot be fetched leaves a plain board that says so', async () => {
  const page = await open()
  await page.route(/\/looks-/, (route) => route.abort())
  await showLook(page, "{ shape: 'circle' }", { pattern: 'o!' })
  expect(await page.getByRole('alert').textContent()).toContain('could not be downloaded')
  expect(await redAt(page, 2, 2)).toBe(0)
})

test('a new look object mounts nothing again, and a changed or removed one is drawn', async () => {
  const page = await open()
  await showLook(page, "{ shape: 'circle' }", { pattern: 'o!' })
  await page.evaluate(() => {
    window.changes = 0
    const all = { subtree: true, childList: true, attributes: true }
    new MutationObserver(() => changes++).observe(document.body, all)
  })
  await showLook(page, "{ shape: 'circle' }", { pattern: 'o!' })
  expect(await page.evaluate(() => changes)).toBe(0)
  await showLook(page, "{ shape: 'rounded' }", { pattern: 'o!' })
  expect([await redAt(page, 1, 1), await redAt(page, 6, 6)]).toEqual([255, 0])
  await showLook(page, 'undefined', { pattern: 'o!' })
  expect(await redAt(page, 1, 1)).toBe(0)
})

test('a bad look is an error on a plain board, until it is mended', async () => {
  const page = await open()
  for (const [look, message] of [
    ['{ gap: 2 }', 'gap must be a number from 0 to 0.9, not 2'],
    ['{ trail: 0.5 }', 'trail, in generations, must be a whole number'],
    ['{ glow: true }', 'glow must be a number'],
    ["{ color: 'red' }", 'color must be a function'],
    ["{ color: () => 'reed' }", '"reed", which is no CSS colour'],
  ]) {
    await showLook(page, look, { pattern: 'o!' })
    expect(await page.getByRole('alert').textContent()).toContain(message)
    expect(await redAt(page, 1, 1)).toBe(0)
    await showLook(page, '{}', { pattern: 'o!' })
    expect(await page.getByRole('alert').count()).toBe(0)
  }
})
