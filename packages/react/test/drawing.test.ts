import { expect, test } from 'vitest'
import { BLACK, clickCell, colorAt, harness, hoverCell, showBoard, stateOf, WHITE } from './page'

const open = harness()
const BLINKER_AND_BLOCK = '3o5b2o$8b2o!'
const step = (page) => page.evaluate(() => board.step().then(drawn))
const rowOfPixels = (page, y, width) =>
  page.evaluate(([y, width]) => Array.from({ length: width }, (_, x) => pixel(x, y)[0]), [y, width])

test.each([1, 1.5, 3])('cells are sharp at a pixel ratio of %d', async (ratio) => {
  const page = await open({ deviceScaleFactor: ratio })
  await showBoard(page, { topology: 'torus', cellSize: 5 })
  await page.evaluate(() =>
    board
      .setCells([
        [1, 0, 1],
        [3, 0, 1],
      ])
      .then(drawn),
  )
  expect(await page.locator('canvas').evaluate((canvas) => [canvas.width, canvas.height])).toEqual([
    600 * ratio,
    400 * ratio,
  ])
  const row = await rowOfPixels(page, 2, Math.ceil(25 * ratio))
  expect(new Set(row)).toEqual(new Set([0, 255]))
  expect(Math.abs(row.filter((red) => red === 0).length - 10 * ratio)).toBeLessThanOrEqual(1)
})

test('a cell is as many pixels as the cell size, with grid lines once it is large', async () => {
  const page = await open()
  await showBoard(page, { topology: 'torus' })
  await page.evaluate(() => board.setCells([[1, 0, 1]]))
  for (const size of [4, 5, 10, 20, 40]) {
    await page.evaluate((size) => board.setCellSize(size).then(drawn), size)
    const row = await rowOfPixels(page, 2, 4 * size)
    expect(row.flatMap((red, x) => (red < 100 ? x : []))).toEqual(
      Array.from({ length: size }, (_, x) => size + x),
    )
    expect(row[3 * size] < 255).toBe(size >= 10)
    expect((await stateOf(page)).grid).toMatchObject({ columns: 600 / size, rows: 400 / size })
  }
})

test(
  'age colours change as a cell grows older, and stay through a pan',
  { tags: 'smoke' },
  async () => {
    const page = await open()
    await showBoard(page, { pattern: BLINKER_AND_BLOCK, colorMode: 'age' })
    const young = await colorAt(page, 8, 0)
    for (let generation = 0; generation < 10; generation++) await step(page)
    const older = await colorAt(page, 8, 0)
    expect(new Set([young, older, BLACK, WHITE].map(String)).size).toBe(4)
    expect(await colorAt(page, 0, 0)).toEqual(young)
    await page.evaluate(() => board.setCamera({ x: -15 }))
    expect(await colorAt(page, 8, 0)).toEqual(older)
    await page.evaluate(() => board.setColorMode('mono'))
    expect(await colorAt(page, 8, 0)).toEqual(BLACK)
  },
)

test('births are green, deaths blue and survivors white, on a dark ground', async () => {
  const page = await open()
  await showBoard(page, { pattern: '3o5bo!', colorMode: 'change' })
  const ground = await colorAt(page, 5, 5)
  expect(Math.max(...ground)).toBeLessThan(40)
  await step(page)
  const [birth, death] = [await colorAt(page, 1, 1), await colorAt(page, 8, 0)]
  expect(birth[1]).toBeGreaterThan(2 * Math.max(birth[0], birth[2]))
  expect(death[2]).toBeGreaterThan(2 * Math.max(death[0], death[1]))
  expect(await colorAt(page, 1, 0)).toEqual(WHITE)
  await page.evaluate(() => board.setPalette('colorblind'))
  expect(await colorAt(page, 1, 1)).toEqual([230, 159, 0])
  await step(page)
  expect(await colorAt(page, 8, 0)).toEqual(ground)
})

test('the states of a Generations rule fade along a ramp', async () => {
  const page = await open()
  await showBoard(page, { pattern: 'x = 4, y = 1, rule = /2/5\nABCD!' })
  const greens = []
  for (let x = 0; x < 5; x++) greens.push((await colorAt(page, x, 0))[1])
  expect(new Set(greens).size).toBe(5)
  expect(greens).toEqual(greens.toSorted((a, b) => a - b))
})

test.each(['direct', 'hashlife'])(
  'zoomed out, %s shades by density and a lone cell still shows',
  async (algorithm) => {
    const page = await open()
    await showBoard(page, { pattern: `${'16o$'.repeat(16)}800bo!`, algorithm })
    await page.evaluate(() => board.setCamera({ x: 0, y: 0, zoom: 1 / 8 }))
    const [full, lone, empty] = [
      await colorAt(page, 3, 3),
      await colorAt(page, 803, 19),
      await colorAt(page, 400, 3),
    ]
    expect([full, empty]).toEqual([BLACK, WHITE])
    expect(lone[0]).toBeGreaterThan(50)
    expect(lone[0]).toBeLessThan(200)
  },
)

test('the ghost shows where a pattern will land, round the edges too', async () => {
  const page = await open()
  await showBoard(page, { columns: 10, rows: 6 })
  await page.evaluate(() => board.setBrush(engine.parsePattern('3o!')))
  await hoverCell(page, 9, 2)
  const ghost = await colorAt(page, 1, 2)
  expect([ghost, BLACK, WHITE].map(String).lastIndexOf(String(ghost))).toBe(0)
  expect(await colorAt(page, 2, 2)).toEqual(WHITE)
  await clickCell(page, 9, 2)
  expect(await colorAt(page, 1, 2)).toEqual(BLACK)
})

test('an inspected cell has its neighbours highlighted across the edge, and nothing is edited', async () => {
  const page = await open()
  await showBoard(page, { columns: 10, rows: 6 })
  await page.evaluate(() =>
    board
      .setCells([
        [9, 5, 1],
        [4, 4, 1],
      ])
      .then(() => board.setInspecting(true)),
  )
  await clickCell(page, 0, 0)
  expect((await colorAt(page, 9, 5))[2]).toBeGreaterThan(150)
  expect(await colorAt(page, 4, 4)).toEqual(BLACK)
  expect(await stateOf(page)).toMatchObject({
    population: 2,
    inspection: { x: 0, y: 0, fate: 'empty' },
  })
})

test('colours follow the page, and CSS variables alone restyle them', async () => {
  const page = await open()
  await showBoard(page, { pattern: BLINKER_AND_BLOCK })
  const setStyle = (css) =>
    page.evaluate((css) => (document.documentElement.style.cssText = css), css)
  await setStyle('color-scheme: dark')
  await expect.poll(() => colorAt(page, 0, 0)).toEqual(WHITE)
  expect(Math.max(...(await colorAt(page, 5, 5)))).toBeLessThan(40)
  await setStyle('color-scheme: light dark')
  await expect.poll(() => colorAt(page, 0, 0)).toEqual(BLACK)
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect.poll(() => colorAt(page, 0, 0)).toEqual(WHITE)
  await setStyle('--life-cell: hsl(0 100% 50%); --life-background: navy')
  await expect.poll(() => colorAt(page, 0, 0)).toEqual([255, 0, 0])
  expect(await colorAt(page, 5, 5)).toEqual([0, 0, 128])
})

test('in forced colours, cells, swatches and a pressed button can still be told apart', async () => {
  const page = await open({ forcedColors: 'active', colorScheme: 'dark' })
  await page.evaluate(() => {
    window.board = life.createBoard({ pattern: '3o!', following: true })
    render(
      h(
        life.LifeProvider,
        { board },
        h(life.FollowToggle),
        h(life.DebugToggle),
        h(life.Legend),
        h(life.LifeBoard),
      ),
    )
  })
  expect([await colorAt(page, 0, 0), await colorAt(page, 5, 5)]).toEqual([WHITE, BLACK])
  for (const selector of ['button', '.life-swatch']) {
    const grounds = await page
      .locator(selector)
      .evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor))
    expect(new Set(grounds).size).toBe(2)
  }
})

test.each([
  [{}, {}, [600, 400]],
  [{ columns: 30, rows: 10 }, {}, [600, 200]],
  [{ columns: 30, rows: 10, cellSize: 4 }, {}, [120, 40]],
  [{ className: 'short' }, {}, [600, 90]],
  [{ className: 'cover' }, {}, [600, 500]],
  [{}, { display: 'flex', alignItems: 'start', width: 300 }, [300, 200]],
  [{}, { display: 'grid', placeItems: 'center', width: 300 }, [300, 200]],
  [{ style: { flex: 1 } }, { display: 'flex', flexDirection: 'column', height: 150 }, [600, 150]],
])('with %o inside %o, it measures %o', async (props, wrapper, size) => {
  const page = await open()
  await page.addStyleTag({
    content: '.short { height: 90px } .cover { position: fixed; inset: 0 }',
  })
  await showBoard(page, props, wrapper)
  const { width, height } = await page.locator('canvas').boundingBox()
  expect([width, height]).toEqual(size)
})

test.each([{ display: 'none' }, { width: 0 }])(
  'a board that starts in %o is whole once shown',
  async (hidden) => {
    const page = await open()
    const props = { topology: 'torus', pattern: '2o$2o!' }
    await showBoard(page, props, hidden)
    await showBoard(page, props, {})
    expect(await stateOf(page)).toMatchObject({ grid: { columns: 60, rows: 40 }, error: null })
    expect(await colorAt(page, 29, 19)).toEqual(BLACK)
  },
)

test('resizing the window destroys no cell, and hides no error', async () => {
  const page = await open()
  await showBoard(page, { topology: 'torus', pattern: 'Hello there', style: { height: '100vh' } })
  await page.setViewportSize({ width: 700, height: 500 })
  await expect.poll(() => stateOf(page)).toMatchObject({ grid: { columns: 70 } })
  expect(await page.getByRole('alert').textContent()).toContain('no pattern')
  await clickCell(page, 69, 10)
  await page.setViewportSize({ width: 350, height: 400 })
  await expect.poll(async () => (await stateOf(page)).camera.zoom).toBe(5)
  expect(await colorAt(page, 69, 10)).toEqual(BLACK)
})

test.each(['direct', 'hashlife'])(
  'after a jump or a step back on %s, the colours are those of that generation',
  async (algorithm) => {
    const page = await open()
    await showBoard(page, { pattern: BLINKER_AND_BLOCK, colorMode: 'change', algorithm })
    const colors = async () => [
      await colorAt(page, 1, 1),
      await colorAt(page, 0, 0),
      await colorAt(page, 8, 0),
    ]
    await step(page)
    const odd = await colors()
    expect(new Set(odd.map(String)).size).toBe(3)
    await page.evaluate(() => board.goTo(1001))
    await expect.poll(colors).toEqual(odd)
    await page.evaluate(() => board.goTo(502).then(board.stepBack))
    await expect.poll(colors).toEqual(odd)
    await page.evaluate(() => (board.setColorMode('age'), board.goTo(5001)))
    const [newborn, oldest] = [
      [245, 158, 11],
      [85, 104, 240],
    ]
    await expect.poll(colors).toEqual([newborn, WHITE, oldest])
  },
)

test('the pointer says that a cell is locked, and a paste shows its ghost over live cells', async () => {
  const page = await open()
  await page.evaluate(() => show({ pattern: 'o!', canEdit: (x) => x >= 0 }))
  const pointer = () => page.locator('canvas').evaluate((canvas) => canvas.style.cursor)
  await hoverCell(page, -1, 0)
  await expect.poll(pointer).toBe('not-allowed')
  await page.evaluate(() => board.paste('3o!'))
  await hoverCell(page, 0, 0)
  await expect.poll(pointer).toBe('crosshair')
  expect(await colorAt(page, 2, 0)).not.toEqual(WHITE)
})
