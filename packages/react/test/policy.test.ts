import { expect, test } from 'vitest'
import { BLACK, cellsIn, clickCell, colorAt, harness } from './page'

const open = harness()
const policy = "default-src 'self'"

/** Serves one of everything that has a style attribute. */
function serveAll() {
  const { LifeProvider, LifeBoard, CellLayer, CellLabel, PatternScript } = life
  const pattern = '#C [[ T 0 "Caption" ]]\nx = 3, y = 1\n3o!'
  window.board = life.createBoard({ pattern, topology: 'torus' })
  const hexagons = life.createBoard({ pattern: 'x = 2, y = 1, rule = 2/2/4H:T3,3\nAB!' })
  const layer = h(CellLayer, null, h(CellLabel, { x: 1, y: 1 }, 'Hi'))
  const inline = { as: 'span', pattern: '3o!', interactive: false }
  window.hydrate = serve(
    h(
      'div',
      { id: 'served' },
      h(LifeProvider, { board }, h(LifeBoard, { style: { width: 300 } }, layer, h(PatternScript))),
      h('p', null, 'A blinker ', h(LifeBoard, inline), ' blinks.'),
      h(life.PatternPreview, { pattern: 'o!', width: 30, colors: { background: 'ivory' } }),
      h(LifeProvider, { board: hexagons }, h(life.LifeCheckboxGrid), h(life.Legend)),
      h(LifeProvider, { board: hexagons }, h(life.StatePicker)),
      h(LifeProvider, { board: life.createBoard({ rule: 'Lfie' }) }, h(life.Notices)),
      h(life.LifeBackdrop, { running: false, style: { height: 50 } }),
    ),
  )
}

/** Each element's style, box and, for a canvas, pixels. */
const layoutOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('#served *')].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      const pixels = element.getContext ? [element.width, element.height] : []
      return [element.tagName, element.style.cssText, x, y, width, height, ...pixels].join()
    }),
  )

test('a page that blocks style attributes is, once hydrated, the same as any other', async () => {
  const [free, strict] = await Promise.all(
    [undefined, policy].map(async (policy) => {
      const page = await open({ policy, deviceScaleFactor: 2 })
      await page.evaluate(serveAll)
      await page.evaluate(() => hydrate())
      await expect.poll(() => page.evaluate(() => board.getState().grid.columns)).not.toBe(64)
      await page.evaluate(() => drawn())
      return page
    }),
  )
  expect(await layoutOf(free)).toContainEqual(expect.stringMatching(/^CANVAS.*,300,200,600,400$/))
  await expect.poll(() => layoutOf(strict)).toEqual(await layoutOf(free))
  expect(await strict.evaluate(() => board.getState().grid)).toMatchObject({
    columns: 30,
    rows: 20,
  })
  await clickCell(strict, 2, 15)
  expect(await cellsIn(strict)).toContainEqual([2, 15])
  expect(await colorAt(strict, 14, 9)).toEqual(BLACK)
})

test('until then a board is just its picture, and its root and ref outlast the mending', async () => {
  const page = await open({ policy })
  await page.evaluate(() => {
    // Unstyled, the empty canvas takes a line, whose height must not depend on the font.
    document.body.style.lineHeight = '16px'
    window.ref = { current: null }
    const layer = h(life.CellLayer, null, h(life.CellLabel, { x: 1, y: 1 }, 'Hi'))
    window.hydrate = serve(h(life.LifeBoard, { ref, pattern: '3o!', columns: 9, rows: 3 }, layer))
    window.served = document.querySelector('[role=application]')
  })
  const { height } = await page.getByRole('application').boundingBox()
  expect(Math.abs(height - 200)).toBeLessThan(25)
  await page.evaluate(() => hydrate())
  await expect.poll(() => page.locator('canvas').getAttribute('width')).toBe('600')
  expect(await page.evaluate(() => ref.current === served && served.isConnected)).toBe(true)
})
