import { expect, test } from 'vitest'
import { BLACK, cellsIn, colorAt, harness, hoverCell, pointAt, stateOf, WHITE } from './page'

const open = harness()

const GLIDER = 'x = 3, y = 3\nbo$2bo$3o!'
const scripted = (text) => `#C A glider. [[ ${text} ]]\n${GLIDER}`
const showScript = (page, props) =>
  page.evaluate((props) => show(props, {}, h(life.PatternScript), h(life.PatternInfo)), props)

test(
  'plays a post under StrictMode, with its words as text, until the next pattern',
  { tags: 'smoke' },
  async () => {
    const page = await open()
    const pattern = scripted(`AUTOSTART GPS 40 STOP 8 ZOOM 20 X 2 Y 0 "<b>Go</b>" SNOW
    PASTEMODE XOR PASTE 2o$2o! -6 0 COLOR LABEL Red LABEL 5 -2 20 "<i>#G</i>"`)
    await showScript(page, { pattern })
    await expect.poll(() => stateOf(page)).toMatchObject({ generation: 8, running: false })
    expect(await stateOf(page)).toMatchObject({ camera: { x: 3, y: 1, zoom: 20 }, population: 9 })
    expect(await page.getByRole('alert').textContent()).toBe(
      "Not played from the pattern's script: SNOW.",
    )
    expect(await page.locator('[data-caption]').textContent()).toBe('<b>Go</b>')
    expect(await page.locator('.life-info').textContent()).toBe('A glider.')
    const label = page.locator('text', { hasText: '<i>8</i>' })
    expect(await label.evaluate((text) => getComputedStyle(text).fill)).toBe('rgb(255, 0, 0)')
    const [box, cell] = [await label.boundingBox(), await pointAt(page, 5, -2)]
    expect(
      Math.hypot(box.x + box.width / 2 - cell.x, box.y + box.height / 2 - cell.y),
    ).toBeLessThan(2)

    await showScript(page, { pattern: GLIDER })
    expect(await stateOf(page)).toMatchObject({ speed: 10, warnings: [], population: 5 })
    expect(await page.locator('text, [data-caption]').count()).toBe(0)
  },
)

test("tracks and loops, until a user's zoom takes the camera", async () => {
  const page = await open()
  await showScript(page, {
    pattern: scripted('AUTOSTART ZOOM 16 GPS 20 GRIDMAJOR 2 TRACKLOOP 4 1/4 1/4'),
  })
  const watch = () =>
    page.evaluate(async () => {
      const [generations, places] = [new Set(), new Set()]
      while (generations.size < 8) {
        await nextFrames(1)
        generations.add(board.getState().generation)
        places.add(board.getState().camera.x)
      }
      return { last: Math.max(...generations), places: places.size }
    })
  const tracked = await watch()
  expect(tracked.last).toBe(7)
  expect(tracked.places).toBeGreaterThanOrEqual(8)
  await hoverCell(page, 1, 1)
  await page.keyboard.down('Control')
  await page.mouse.wheel(0, 100)
  await expect.poll(async () => (await stateOf(page)).camera.zoom).toBeLessThan(16)
  expect(await watch()).toEqual({ last: 7, places: 1 })
})

test('lends a controlled board its speed, and the parent hears only of the user', async () => {
  const page = await open({ reducedMotion: 'reduce' })
  await page.evaluate((pattern) => {
    window.heard = []
    const props = { pattern, speed: 7, onSpeedChange: (speed) => heard.push(speed) }
    return show(props, {}, h(life.PatternScript))
  }, scripted('AUTOSTART GPS 30'))
  expect(await stateOf(page)).toMatchObject({ speed: 30, running: false })
  await page.evaluate(() => board.setSpeed(7))
  expect(await page.evaluate(() => [board.getState().speed, heard])).toEqual([7, [7]])
})

test('pastes in a worker too', async () => {
  const page = await open()
  await showScript(page, {
    pattern: scripted('PASTET 1000000 PASTE 2o$2o! -9 0'),
    algorithm: 'hashlife',
  })
  await expect.poll(() => stateOf(page)).toMatchObject({ population: 5, warnings: [] })
  await page.evaluate(() => board.goTo(1e6))
  expect(await cellsIn(page)).toContainEqual([-9, 0])
  await page.evaluate(() => board.stepBack())
  expect(await stateOf(page)).toMatchObject({ generation: 999_999, population: 5 })
})

test(
  'renders its marks on the server, and hydrates with no warning',
  { tags: 'smoke' },
  async () => {
    const page = await open()
    const complaints = []
    page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
    await page.evaluate((pattern) => {
      window.hydrate = serve(h(life.LifeBoard, { pattern }, h(life.PatternScript)))
    }, scripted('AUTOSTART ZOOM 12 "Hello" COLOR ARROW Gold ARROW 0 0 5 5 12 LABEL 0 0 12 "At #G"'))
    expect(await page.locator('text, [data-caption]').allTextContents()).toEqual(['At 0', 'Hello'])
    await page.evaluate(() => hydrate())
    await expect.poll(() => page.locator('text').textContent()).not.toBe('At 0')
    expect(complaints).toEqual([])
  },
)

const [RED, BLUE, LIME] = [
  [255, 0, 0],
  [0, 0, 255],
  [0, 255, 0],
]
const COLORED = scripted(
  'ZOOM 20 COLOR BACKGROUND Blue COLOR ALIVE Red COLOR ALIVERAMP Red COLOR DEAD 0 255 0',
)
const colorsAt = (page, ...cells) => Promise.all(cells.map(([x, y]) => colorAt(page, x, y)))

test('colours the cells, the ground and the dead, until the next pattern', async () => {
  const page = await open()
  await showScript(page, { pattern: COLORED })
  await expect.poll(() => colorsAt(page, [1, 0], [0, 0])).toEqual([RED, BLUE])
  await page.evaluate(() => board.step())
  await expect.poll(() => colorsAt(page, [1, 0], [0, 1])).toEqual([LIME, RED])
  await page.evaluate((pattern) => board.load(pattern), GLIDER)
  await expect.poll(() => colorsAt(page, [1, 0], [0, 0])).toEqual([BLACK, WHITE])
})

test.each([
  ['THEME Golly', 'B3/S23', 'A', [WHITE, [48, 48, 48]]],
  ['THEME 2', '/2/5', 'ABCD', [[255, 144, 0], [250, 96, 0], [245, 48, 0], [240, 0, 0], BLACK]],
  ['COLOR ON Red COLOR KILL Blue', 'LifeHistory', 'AF', [RED, BLUE, BLACK]],
])('shows %s under %s as LifeViewer does', async (text, rule, cells, colors) => {
  const page = await open()
  await showScript(page, {
    pattern: `#C [[ ZOOM 20 ${text} ]]\nx = 0, y = 0, rule = ${rule}\n${cells}!`,
  })
  await expect.poll(() => colorsAt(page, ...colors.map((_, x) => [x, 0]))).toEqual(colors)
})

test.each([
  [{ colorMode: 'mono' }, BLACK],
  [{ look: { trail: 4 } }, BLACK],
  [{ style: { '--life-cell': 'lime' } }, LIME],
])('leaves the colours to a host that has %j', async (props, cell) => {
  const page = await open()
  await showScript(page, { pattern: COLORED, ...props })
  await expect.poll(async () => (await stateOf(page)).camera.zoom).toBe(20)
  await expect.poll(() => colorsAt(page, [1, 0], [0, 0])).toEqual([cell, WHITE])
})

test.each(['mono', 'age', 'change'])(
  "overrides a page's colours under %s, but not a user's choice",
  async (colorMode) => {
    const page = await open()
    const style = { '--life-cell': 'lime', '--life-survivor': 'lime' }
    await page.evaluate(
      (props) => show(props, {}, h(life.PatternScript, { overrideColors: true })),
      { pattern: COLORED, colorMode, style },
    )
    await expect.poll(() => colorsAt(page, [1, 0], [0, 0])).toEqual([RED, BLUE])
    await page.evaluate(
      (mode) => board.setColorMode(mode === 'mono' ? 'change' : 'mono'),
      colorMode,
    )
    await expect.poll(() => colorAt(page, 1, 0)).toEqual(LIME)
  },
)

test('turns the view, and clicks, drags and annotations with it', async () => {
  const page = await open()
  const cells = 'x = 0, y = 0\n2$2b199o!'
  const script = 'ZOOM 4 X -40 Y 1 ANGLE 90 THEME Inverse LABEL 80 2 4 "here"'
  await showScript(page, {
    pattern: `#C [[ ${script} ]]\n${cells}`,
    style: { width: 200, height: 480 },
  })
  const box = await page.locator('canvas').boundingBox()
  /** The cell 60, 2 has its corner in the middle. Rows now run down the screen, and columns to the left. */
  const seen = (x, y) => ({ x: 100 - 4 * (y - 1.5), y: 240 + 4 * (x - 59.5) })
  const onPage = ({ x, y }) => [box.x + x, box.y + y] as const
  const pixel = ({ x, y }) =>
    page.evaluate(
      ([x, y]) =>
        [...document.querySelector('canvas').getContext('2d').getImageData(x, y, 1, 1).data].slice(
          0,
          3,
        ),
      [x, y],
    )
  // An upright view of this width would not reach so far along the row.
  await expect
    .poll(() => Promise.all([seen(115, 2), seen(115, 3)].map(pixel)))
    .toEqual([BLACK, WHITE])

  const labelOffBy = async (cell) => {
    const { x, y, width, height } = await page.locator('text').boundingBox()
    const [left, top] = onPage(cell)
    return height > width ? Math.hypot(x + width / 2 - left, y + height / 2 - top) : Infinity
  }
  await expect.poll(() => labelOffBy(seen(80, 2))).toBeLessThan(2)

  await page.mouse.click(...onPage(seen(110, 9)))
  await expect.poll(() => cellsIn(page)).toContainEqual([110, 9])

  await page.keyboard.down('Shift')
  await page.mouse.down()
  await page.mouse.move(...onPage(seen(100, 9)))
  await page.mouse.up()
  await expect.poll(async () => (await stateOf(page)).camera.x).toBeCloseTo(70)
  await expect.poll(() => labelOffBy(seen(70, 2))).toBeLessThan(2)
})

test('a player leaves out the controls of time for VIEWONLY', async () => {
  const page = await open()
  const showPlayer = (pattern) =>
    page.evaluate((pattern) => render(h(life.LifePlayer, { pattern })), pattern)
  await showPlayer(scripted('VIEWONLY'))
  await expect.poll(() => page.getByRole('button', { name: 'Zoom in' }).count()).toBe(1)
  await expect.poll(() => page.getByRole('slider').count()).toBe(0)
  await showPlayer(GLIDER)
  await expect.poll(() => page.getByRole('slider').count()).toBe(1)
})
