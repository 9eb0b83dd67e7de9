import { expect, test } from 'vitest'
import { cellsIn, clickCell, dragCells, harness, pointAt, showBoard, stateOf } from './page'

const open = harness()
const GLIDER = '#N Glider\n#O <b>Guy</b>\nbo$2bo$3o!'

async function openPlayer(props, options?) {
  const page = await open(options)
  await page.evaluate(async (props) => {
    const Expose = () => void (window.board = life.useBoard())
    render(h(life.LifePlayer, props, h(Expose)))
    await drawn()
  }, props)
  return page
}
const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const zoomOf = async (page) => (await stateOf(page)).camera.zoom

test(
  'a player shows its pattern large, with its name, and each button works',
  { tags: 'smoke' },
  async () => {
    const page = await openPlayer(
      { pattern: GLIDER },
      { permissions: ['clipboard-read', 'clipboard-write'] },
    )
    expect(await page.locator('.life-player').innerText()).toMatch(
      /Glider\s+By <b>Guy<\/b>\s+Generation 0\s+Population 5/,
    )
    expect(await zoomOf(page)).toBe(20)
    await clickCell(page, 0, 0)
    for (const name of ['Step', 'Step', 'Step back', 'Zoom in', 'Zoom in', 'Zoom out', 'Copy'])
      await press(page, name)
    await page.locator('[data-icon=copied]').waitFor()
    expect(await stateOf(page)).toMatchObject({
      generation: 1,
      population: 5,
      camera: { zoom: 30 },
    })
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('#N Glider')
    await press(page, 'Fit')
    await expect.poll(() => zoomOf(page)).toBeCloseTo(24)
    await press(page, 'Go')
    await expect.poll(async () => (await stateOf(page)).generation).toBeGreaterThan(1)
    await press(page, 'Reset')
    await expect.poll(() => stateOf(page)).toMatchObject({ generation: 0, running: false })
    expect(await page.getByRole('button', { name: 'Undo' }).count()).toBe(0)
  },
)

test('an editable player draws and undoes, by keys on its toolbar too', async () => {
  const page = await openPlayer({ pattern: GLIDER, editable: true })
  await clickCell(page, 0, 0)
  await clickCell(page, -2, 0)
  await press(page, 'Undo')
  await expect.poll(() => cellsIn(page)).toHaveLength(6)
  await page.keyboard.press('Control+z')
  await expect.poll(() => cellsIn(page)).toHaveLength(5)
})

test('a player follows a spaceship, and leaves a gun where it is', async () => {
  const page = await openPlayer({ pattern: GLIDER })
  await page.evaluate(() =>
    board
      .step(40)
      .then(() => board.step(40))
      .then(drawn),
  )
  expect((await stateOf(page)).camera.x).toBeGreaterThan(18)
  await page.evaluate(() => board.load(rle('gosper-glider-gun')).then(drawn))
  const { camera } = await stateOf(page)
  await page.evaluate(() =>
    board
      .step(300)
      .then(() => board.step())
      .then(drawn),
  )
  expect((await stateOf(page)).camera).toEqual(camera)
})

test('a player backs off as a small seed grows', async () => {
  const page = await openPlayer(
    { pattern: 'b2o$2o$bo!', style: { width: 300 } },
    { reducedMotion: 'reduce' },
  )
  await page.evaluate(async () => {
    for (let step = 0; step < 10; step++) await board.step(10).then(drawn)
  })
  const { camera, bounds } = await stateOf(page)
  const half = 150 / camera.zoom
  expect(bounds.width).toBeGreaterThan(40)
  expect([camera.x - half <= bounds.x, camera.x + half >= bounds.x + bounds.width]).toEqual([
    true,
    true,
  ])
})

test('the picture scales with the player, and full screen fills the screen', async () => {
  const page = await openPlayer({ pattern: '36o!', style: { width: 300 } })
  const small = await zoomOf(page)
  await press(page, 'Full screen')
  await expect.poll(() => zoomOf(page)).toBeGreaterThan(2 * small)
  expect(await page.locator('.life-player').boundingBox()).toMatchObject(page.viewportSize())
  await press(page, 'Full screen')
  await expect.poll(() => zoomOf(page)).toBeCloseTo(small)
})

test.each([240, 360, 520, 600])(
  'at %d px on a touch screen, every control is whole and inside',
  async (width) => {
    const pattern = `#N ${'Long'.repeat(30)}\nx = 1, y = 1, rule = /2/3\nA!`
    const page = await openPlayer({ pattern, editable: true, style: { width } }, { hasTouch: true })
    const boxes = await page
      .locator('.life-player :is(button, input, select, strong)')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()))
    expect(boxes).toHaveLength(14)
    expect(boxes.filter((box) => box.left < 0 || box.right > width || box.width < 24)).toEqual([])
  },
)

test('a player prints as a picture with its name', async () => {
  const page = await openPlayer({ pattern: GLIDER })
  await page.emulateMedia({ media: 'print' })
  const parts = [page.getByRole('toolbar'), page.locator('canvas'), page.locator('strong')]
  expect(await Promise.all(parts.map((part) => part.isVisible()))).toEqual([false, true, true])
})

test('on narrower paper, the whole picture is scaled', async () => {
  const page = await openPlayer({ pattern: '80o!' })
  const canvas = page.locator('canvas')
  const picture = () => canvas.evaluate((each) => each.toDataURL())
  const onScreen = await picture()
  await page.addStyleTag({
    content: '@media print { .life-player { width: 300px; height: 400px } }',
  })
  await page.emulateMedia({ media: 'print' })
  await expect.poll(() => canvas.evaluate((each) => each.style.objectFit)).toBe('contain')
  expect(await picture()).toBe(onScreen)
  await page.emulateMedia({ media: 'screen' })
  await expect.poll(() => canvas.evaluate((each) => each.style.objectFit)).toBe('')
})

test('of thirty players, those out of sight rest, and none starts a worker', async () => {
  const page = await open()
  await page.evaluate(() => {
    const props = { pattern: rle('gosper-glider-gun'), defaultRunning: true }
    render(Array.from({ length: 30 }, (_, key) => h(life.LifePlayer, { key, ...props })))
  })
  const generations = async () =>
    (await page.locator('.life-readout span:first-child b').allInnerTexts()).map(Number)
  await expect.poll(async () => (await generations())[0]).toBeGreaterThan(5)
  expect((await generations()).slice(2)).toEqual(Array(28).fill(0))
  expect(page.workers()).toEqual([])
})

test.each([false, true])(
  'a click is told, even if it wanders in its cell, and a drag is not (read-only: %s)',
  async (readOnly) => {
    const page = await open({ hasTouch: true })
    await page.evaluate((readOnly) => {
      window.clicks = []
      const onCellClick = ({ x, y, state, preventDefault }) => (
        clicks.push([x, y, state]),
        x === 0 && preventDefault()
      )
      return show({ columns: 6, rows: 4, cells: [[0, 0]], readOnly, lockView: true, onCellClick })
    }, readOnly)
    await clickCell(page, 0, 0)
    await dragCells(page, [0, 2], [0.3, 2])
    const { x, y } = await pointAt(page, 3, 1)
    await page.touchscreen.tap(x, y)
    await dragCells(page, [1, 3], [5, 3])
    await page.mouse.click(x, y, { button: 'middle' })
    expect(await page.evaluate(() => clicks)).toEqual([
      [0, 0, 1],
      [0, 2, 0],
      [3, 1, 0],
    ])
  },
)

test('lockView leaves the wheel to the page, and no drag pans', async () => {
  const page = await open()
  await showBoard(
    page,
    { pattern: GLIDER, readOnly: true, lockView: true, captureGestures: true },
    { height: 3000 },
  )
  const { camera } = await stateOf(page)
  await dragCells(page, [0, 0], [9, 9])
  await page.mouse.wheel(0, 200)
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0)
  expect((await stateOf(page)).camera).toEqual(camera)
})

test.each([
  ['a glider', 'LifeBoard', { pattern: GLIDER, style: { height: 256 } }],
  ['a long line', 'LifeBoard', { pattern: '130o!' }],
  ['a longer line', 'LifeBoard', { pattern: '1000o!' }],
  [
    'a filling board',
    'LifeBoard',
    { pattern: '2o$2o!', topology: 'torus', style: { height: 200 } },
  ],
  ['listed cells', 'LifeBoard', { cells: [[3, 4]], topology: 'torus', style: { height: 200 } }],
  [
    'a small grid',
    'LifeBoard',
    { pattern: 'x = 2, y = 2, rule = B3/S23:T8,8\n2o$2o!', cellSize: 12 },
  ],
  ['a sentence', 'LifeBoard', { pattern: GLIDER, as: 'span' }],
  ['a covered view', 'LifeBoard', { pattern: '50o!', viewPadding: { left: 200, top: 50 } }],
  ['a player', 'LifePlayer', { pattern: '36o$o!' }],
])("the server's picture of %s lies where the hydrated board draws it", async (_, name, props) => {
  const page = await open()
  const served = await page.evaluate(
    ([name, props]) => {
      const Expose = () => void (window.board = life.useBoard())
      window.hydrateNow = serve(h(life[name], props, h(Expose)))
      window.board = undefined
      return document.querySelector('[role=application] path').getBoundingClientRect().toJSON()
    },
    [name, props],
  )
  await page.evaluate(() => hydrateNow())
  await page.waitForFunction(
    () => window.board && !document.querySelector('[role=application] path'),
  )
  await page.evaluate(() => drawn())
  const { x, y, width, height } = (await stateOf(page)).bounds
  const [from, to] = [
    await pointAt(page, x - 0.5, y - 0.5),
    await pointAt(page, x + width - 0.5, y + height - 0.5),
  ]
  const misses = [
    from.x - served.left,
    from.y - served.top,
    to.x - served.right,
    to.y - served.bottom,
  ]
  expect(Math.max(...misses.map(Math.abs))).toBeLessThan(1.5)
})
