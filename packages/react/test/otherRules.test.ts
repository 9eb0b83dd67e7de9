import { expect, test } from 'vitest'
import {
  BLACK,
  cellsIn,
  clickCell,
  colorAt,
  dragCells,
  harness,
  pointAt,
  stateOf,
  WHITE,
} from './page'

const open = harness()
const style = { '--life-grid': 'transparent' }
const rle = (rule, cells) => `x = 9, y = 9, rule = ${rule}\n${cells}!`
const HEXAGONS = { defaultRule: 'B2/S34H', cellSize: 40, style }

/** Shows a board once its rule's drawing has arrived. */
async function showRule(page, props) {
  await page.evaluate((props) => show({ ...props, key: Math.random() }), props)
  await expect.poll(() => page.locator('svg path').count()).toBe(0)
  await page.evaluate(() => drawn())
}

test(
  'a cell is a hexagon, and a click on its tip is a click on it',
  { tags: 'smoke' },
  async () => {
    const page = await open()
    await showRule(page, { ...HEXAGONS, pattern: 'o!' })
    const { x, y } = await pointAt(page, 0, 0)
    for (const [dx, dy, cell] of [
      [0, -21, [0, 0]],
      [18, 9, [0, 0]],
      [16, -18, [0, -1]],
      [-16, -18, [-1, -1]],
      [16, 18, [1, 1]],
      [22, 0, [1, 0]],
    ]) {
      const [red, under] = await page.evaluate(
        ([x, y]) => [pixel(x, y)[0], board.cellFromPoint(x, y)],
        [x + dx, y + dy],
      )
      expect([red, under.x, under.y]).toEqual([cell.some(Boolean) ? 255 : 0, ...cell])
    }
    await page.mouse.click(x, y - 21)
    await expect.poll(() => cellsIn(page)).toEqual([])
  },
)

test('a stroke over hexagons has no gap, and a drag keeps a cell under the pointer', async () => {
  const page = await open()
  await showRule(page, HEXAGONS)
  await dragCells(page, [-1, 1], [1, -1])
  await expect.poll(async () => (await cellsIn(page)).length).toBe(5)
  await page.evaluate(() => board.setTool('pan'))
  const target = await pointAt(page, 2, 3)
  await dragCells(page, [0, 0], [2, 3])
  const { x, y } = await pointAt(page, 0, 0)
  expect(Math.hypot(x - target.x, y - target.y)).toBeLessThan(1.5)
})

test("a board's corners are in view as its rule turns hexagonal", async () => {
  const page = await open()
  await showRule(page, { columns: 12, rows: 8, style })
  await page.evaluate(() => board.setRule('B2/S34H').then(drawn))
  for (const corner of [
    [11, 0],
    [0, 7],
  ])
    await clickCell(page, ...corner)
  await expect.poll(() => colorAt(page, 11, 0)).toEqual(BLACK)
  expect(await colorAt(page, 0, 7)).toEqual(BLACK)
})

test('until hexagons have arrived, the placeholder shows them and the canvas is blank', async () => {
  const page = await open()
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route(/\/looks-/, (route) => released.then(() => route.continue()))
  await page.evaluate((props) => hydrate(props), { ...HEXAGONS, pattern: 'o!' })
  expect((await page.locator('svg path').getAttribute('d')).match(/l/g)).toHaveLength(5)
  expect(await page.evaluate(() => pixel(300, 200)[3])).toBe(0)
  release()
  await expect.poll(() => page.locator('svg path').count()).toBe(0)
  expect(await page.evaluate(() => pixel(300, 200))).toEqual([...BLACK, 255])
})

test('the keyboard cursor stays in view down a slanting column', async () => {
  const page = await open({ viewport: { width: 200, height: 500 } })
  await showRule(page, { ...HEXAGONS, style: { height: 480 } })
  await page.keyboard.press('Tab')
  for (let row = 0; row < 12; row++) {
    await page.keyboard.press('ArrowDown')
    const { cursor } = await stateOf(page)
    expect((await pointAt(page, cursor.x, cursor.y)).x).toBeGreaterThanOrEqual(0)
  }
})

test('a layer and a look follow the hexagons, on a passive board too', async () => {
  const page = await open()
  await page.evaluate(
    (props) => {
      const label = h(life.CellLabel, { x: 2, y: 3 }, 'X')
      return show(props, {}, h(life.CellLayer, null, label))
    },
    { ...HEXAGONS, pattern: 'o$$$2bo!', look: { shape: 'circle' }, interactive: false },
  )
  await expect.poll(() => page.locator('svg path').count()).toBe(0)
  const [box, { x, y }] = [await page.locator('text').boundingBox(), await pointAt(page, 2, 3)]
  expect(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y)).toBeLessThan(2)
  expect(await colorAt(page, 2, 3)).toEqual(BLACK)
  expect(await page.evaluate((at) => board.cellFromPoint(...at), [x, y])).toEqual({ x: 2, y: 3 })
})

test.each(['direct', 'hashlife'])(
  'states keep their colours at every zoom, on %s',
  async (algorithm) => {
    const page = await open()
    await showRule(page, { pattern: rle('WireWorld', 'C'), algorithm, colorMode: 'age', style })
    await page.evaluate(() => board.step())
    for (const zoom of [10, 0.3, 0.01, 1e-6]) {
      const colors = () =>
        page.evaluate(async (zoom) => {
          board.setCamera({ x: 0, y: 0, zoom })
          await drawn()
          const { data } = document
            .querySelector('canvas')
            .getContext('2d')
            .getImageData(290, 190, 20, 20)
          return [...new Set(new Uint32Array(data.buffer))]
        }, zoom)
      await expect.poll(colors).toEqual([0xffffffff, 0xff0b9ed9])
    }
  },
)

test('a colour is darkened or lightened only where it would not show', async () => {
  for (const colorScheme of ['light', 'dark']) {
    const page = await open({ colorScheme })
    await showRule(page, { pattern: rle('LifeHistory', 'EB'), style: { colorScheme } })
    const [yellow, navy] = [await colorAt(page, 0, 0), await colorAt(page, 1, 0)]
    expect([yellow[0] === 255, navy[2] === 128]).toEqual(
      colorScheme === 'dark' ? [true, false] : [false, true],
    )
  }
})

test('a stroke is sketched in the colour of the state that it draws', async () => {
  const page = await open()
  await showRule(page, { pattern: rle('WireWorld', 'A'), cellSize: 20 })
  await page.evaluate(() => board.setDrawState(3))
  const { x, y } = await pointAt(page, 2, 2)
  await page.mouse.move(x, y)
  await page.mouse.down()
  expect(await colorAt(page, 2, 2)).toEqual([217, 158, 11])
})

test("a tube's edges show, and hold the cursor and the selection", async () => {
  const page = await open()
  await showRule(page, { defaultRule: 'B3/S23:T0,4', cellSize: 20 })
  expect([await colorAt(page, -9, 0), await colorAt(page, 9, 3)]).toEqual([WHITE, WHITE])
  expect((await colorAt(page, 0, 4))[0]).toBeLessThan(245)
  await page.keyboard.press('Tab')
  for (let row = 0; row < 5; row++) await page.keyboard.press('ArrowDown')
  await page.evaluate(() => board.select({ x: -5, y: -5, width: 20, height: 20 }))
  await expect
    .poll(() => stateOf(page))
    .toMatchObject({ cursor: { y: 3 }, selection: { x: -5, y: 0, width: 20, height: 4 } })
})

test('no square grid is drawn while a hexagonal rule of a further family is on its way', async () => {
  const page = await open()
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route(/\/pool-/, (route) => released.then(() => route.continue()))
  const props = { pattern: rle('B2/S34HHistory', 'D'), cellSize: 40 }
  await page.evaluate((props) => (void show(props), nextFrames(10)), props)
  expect(await page.evaluate(() => pixel(300, 200)[3])).toBe(0)
  release()
  await expect.poll(() => page.evaluate(() => pixel(300, 200))).toEqual([255, 0, 0, 255])
})

const TRIANGLES = { defaultRule: 'B45/S34L', cellSize: 30, style }

test.each([
  ['B45/S34L', undefined],
  ['R2,C2,S3,B3,NL', { gap: 0.05 }],
])(
  'under %s, a cell is a triangle, and a click on its tip is a click on it',
  async (rule, look) => {
    const page = await open()
    await showRule(page, { ...TRIANGLES, defaultRule: rule, pattern: 'o2bo!', look })
    const { x, y } = await pointAt(page, 0, 0)
    for (const [dx, dy, cell] of [
      [-22, -13, [0, 0]],
      [22, -13, [0, 0]],
      [0, 26, [0, 0]],
      [12, 24, [1, 0]],
      [-12, 24, [-1, 0]],
      [0, -21, [0, -1]],
      [68, 31, [3, 0]],
      [78, -10, [2, 0]],
    ]) {
      const seen = () =>
        page.evaluate(([x, y]) => [pixel(x, y)[0], board.cellFromPoint(x, y)], [x + dx, y + dy])
      await expect
        .poll(seen)
        .toEqual([['0,0', '3,0'].includes(`${cell}`) ? 0 : 255, { x: cell[0], y: cell[1] }])
    }
    await page.mouse.click(x + 22, y - 13)
    await expect.poll(() => cellsIn(page)).toHaveLength(1)
  },
)

test('a stroke over triangles sets those that it crosses, and a fill stops at their sides', async () => {
  const page = await open()
  await showRule(page, TRIANGLES)
  await page.evaluate(() => board.setTool('line'))
  await dragCells(page, [0, 0], [2, 1])
  await expect.poll(async () => (await cellsIn(page)).join(' ')).toBe('0,0 1,0 1,1 2,1')
  // These three meet only at their tips, and yet enclose the one between them.
  await page.evaluate(async () => {
    await board.clear()
    await board.setCells([
      [-1, 0, 1],
      [1, 0, 1],
      [0, -1, 1],
    ])
    board.setTool('fill')
  })
  await clickCell(page, 0, 0)
  await expect.poll(() => cellsIn(page)).toHaveLength(4)
})

test("a label is at a triangle's middle, and the server's first frame has triangles", async () => {
  const page = await open()
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route(/\/looks-/, (route) => released.then(() => route.continue()))
  await page.evaluate((props) => void hydrate(props), { ...TRIANGLES, pattern: 'o!' })
  await expect
    .poll(async () => (await page.locator('svg path').getAttribute('d')).match(/l/g))
    .toHaveLength(2)
  release()
  await page.evaluate(
    (props) => {
      const label = h(life.CellLabel, { x: 2, y: 1 }, 'X')
      return show({ ...props, key: 1 }, {}, h(life.CellLayer, null, label))
    },
    { ...TRIANGLES, pattern: 'o$2bo!' },
  )
  async function miss() {
    const [box, { x, y }] = [await page.locator('text').boundingBox(), await pointAt(page, 2, 1)]
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y)
  }
  await expect.poll(miss).toBeLessThan(2)
})
