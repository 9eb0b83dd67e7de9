import { expect, test } from 'vitest'
import { cellsIn, clickCell, harness, hoverCell, pointAt, stateOf } from './page'

const open = harness()
const [GLIDER, OTHER_GLIDER, EATER, BLOCK] = [
  'bo$2bo$3o!',
  'bo$o$3o!',
  '2o$obo$2bo$2b2o!',
  '2o$2o!',
]

async function building({ brush, ...props }, options?) {
  const page = await open(options)
  await page.evaluate(
    async ([props, brush]) => {
      const defaultView = { x: -8, y: -8, width: 60, height: 44 }
      const pattern = props.pattern ?? rle('gosper-glider-gun')
      await show({ defaultView, ...props, pattern }, {}, h(life.Forecast))
      if (brush) board.setBrush(engine.parsePattern(brush))
    },
    [props, brush],
  )
  return page
}

const statusOf = (page) => page.locator('.life-forecast').getAttribute('data-state')
const lineOf = (page) => page.locator('.life-forecast [aria-live]').textContent()

/** The line, once the present move has its answer. */
async function forecastOn(page) {
  await page.evaluate(() => drawn())
  await expect.poll(() => statusOf(page)).toMatch(/ready|failed|scripted/)
  return lineOf(page)
}

const outcomeOn = (page) => page.evaluate(async () => (await board.identify()).outcome)

/** The cells of a block whose middles the ghost covers on the screen. */
const ghostIn = (page, width, height) =>
  page.evaluate(
    ([width, height]) => {
      const path = document.querySelector('.life-forecast-ghost path')
      const covers = ({ x, y }) =>
        path.isPointInFill(new DOMPoint(x, y).matrixTransform(path.getScreenCTM().inverse()))
      return Array.from({ length: width * height }, (_, at) => [
        at % width,
        Math.floor(at / width),
      ]).filter((cell) => covers(pointOf(...cell)))
    },
    [width, height],
  )

test('a mouse stops the Gosper gun’s stream with an eater, by the forecast alone', async () => {
  const page = await building({ brush: EATER })
  let x = 38
  await hoverCell(page, x, 18)
  expect(await forecastOn(page)).toBe('Still growing at 5,000')
  while (x > 24 && !(await forecastOn(page)).startsWith('Period')) await hoverCell(page, --x, 18)
  expect(await forecastOn(page)).toBe('Period 30 from generation 27')
  await clickCell(page, x, 18)
  expect(await outcomeOn(page)).toMatchObject({ kind: 'settles', at: 27, period: 30 })
  expect((await stateOf(page)).timeline).toEqual({ start: 0, end: 0 })
})

test('the keys time two gliders to make a block, by the forecast alone', async () => {
  const defaultView = { x: -6, y: -8, width: 30, height: 20 }
  const page = await building({ pattern: GLIDER, brush: OTHER_GLIDER, defaultView })
  await page.keyboard.press('Tab')
  const seen = [await forecastOn(page)]
  while (seen.length < 8 && seen.at(-1) !== 'Leaves a block') {
    await page.keyboard.press(']')
    seen.push(await forecastOn(page))
  }
  expect(seen.indexOf('Leaves a block')).toBe(2)
  const ghost = await ghostIn(page, 16, 12)
  expect(ghost).toHaveLength(4)
  await page.keyboard.press('Space')
  await expect.poll(() => stateOf(page)).toMatchObject({ population: 10, timeline: { end: 0 } })
  await page.evaluate(() => board.step(100))
  expect(await cellsIn(page)).toEqual(ghost)
})

test('a finger drags the brush by its handle, sees the forecast, and only then places it', async () => {
  const page = await building({ brush: EATER }, { hasTouch: true, isMobile: true })
  const handle = await page.getByRole('img', { name: /^Drag/ }).boundingBox()
  const [middle, goal] = [await pointAt(page, 22, 14), await pointAt(page, 32, 18)]
  const { x, y } = await page.evaluate(
    ({ x, y }) => pointOf(...Object.values(board.cellFromPoint(x + 22, y + 22))),
    handle,
  )
  const session = await page.context().newCDPSession(page)
  const touch = (type, ...touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints })
  await touch('touchStart', { x, y })
  await touch('touchMove', { x: x + goal.x - middle.x, y: y + goal.y - middle.y })
  await touch('touchEnd')
  await expect.poll(() => lineOf(page)).toBe('Period 30 from generation 27')
  expect((await stateOf(page)).population).toBe(36)
  await page.getByRole('button', { name: 'Place here' }).tap()
  await expect.poll(async () => (await stateOf(page)).population).toBe(43)
  expect(await outcomeOn(page)).toMatchObject({ at: 27, period: 30 })
})

test.each([
  ['flips cells', { pattern: '4$4b2o$4b2o4$12b2o$12b2o!', cell: [3, 4] }],
  [
    'erases the live cell that is clicked',
    { pattern: '4$4b2o$3bo2bo$4b2o$9b2o$9b2o!', cell: [4, 4] },
  ],
  [
    'wraps round a twisted edge',
    { pattern: '5$7b2o$7b2o!', brush: 'o$o$o!', topology: 'klein', cell: [3, 11] },
  ],
  ['lands on hexagons', { pattern: '3o!', rule: 'B/S123H', brush: '2o$obo$b2o!', cell: [12, 7] }],
])('the ghost is what follows from a click that %s', async (_, { cell, pattern, ...props }) => {
  const size = { columns: 16, rows: 12, defaultView: { x: 0, y: 0, width: 16, height: 12 } }
  const placed = `#CXRLE Pos=-8,-6\nx = 16, y = 12, rule = ${props.rule ?? 'B3/S23'}:${props.topology ? 'K16*' : 'T16'},12\n${pattern}`
  const page = await building({ brush: '3o!', ...size, ...props, pattern: placed })
  await hoverCell(page, ...cell)
  await forecastOn(page)
  const ghost = await ghostIn(page, 16, 12)
  await clickCell(page, ...cell)
  await page.evaluate(async () => board.step((await board.identify()).outcome.at))
  expect(await cellsIn(page)).toEqual(ghost)
})

test('a selection is forecast while it is dragged, and as the keys move it', async () => {
  const page = await building({ pattern: `${GLIDER.slice(0, -1)}8$20b2o$20b2o!` })
  await page.evaluate(() => {
    board.setTool('select')
    board.select({ x: 20, y: 10, width: 2, height: 2 })
  })
  await hoverCell(page, 20, 10)
  await page.mouse.down()
  expect(await statusOf(page)).toBe('idle')
  await hoverCell(page, 24, 10)
  expect(await forecastOn(page)).toBe('Leaves a glider and a block')
  await hoverCell(page, 10, 10)
  const dragged = await forecastOn(page)
  await page.mouse.up()
  await page.evaluate(() => drawn())
  expect(dragged).toBe(`Dies at generation ${(await outcomeOn(page)).at}`)
  for (let cell = 0; cell < 12; cell++) await page.keyboard.press('Alt+ArrowRight')
  expect(await forecastOn(page)).toBe('Leaves a glider and a block')
  await page.keyboard.press('Escape')
  expect(await statusOf(page)).toBe('idle')
})

test('a slow answer is never shown for a later move, and does not hold up drawing', async () => {
  const page = await building({ brush: EATER })
  await hoverCell(page, 38, 18)
  await forecastOn(page)
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype
    window.held = []
    Worker.prototype.postMessage = function (message) {
      held.push(() => postMessage.call(this, message))
    }
  })
  const held = () => page.evaluate(() => window.held.length)
  await hoverCell(page, 32, 18)
  await expect.poll(held).toBe(1)
  for (const x of [35, 36, 37]) await hoverCell(page, x, 18)
  await page.evaluate(() => board.setCells([[0, 30, 1]]))
  expect([await held(), (await stateOf(page)).population]).toEqual([1, 37])

  await page.evaluate(() => held[0]())
  await expect.poll(held).toBe(2)
  expect([await statusOf(page), await lineOf(page)]).toEqual(['looking', ''])
  expect(await page.locator('.life-forecast-ghost').count()).toBe(0)
  await page.evaluate(() => held[1]())
  expect(await forecastOn(page)).toBe('Still growing at 5,000')
})

test('it says when a board is heavy or running, and lets its worker go with the brush', async () => {
  const page = await building({ pattern: BLOCK, brush: GLIDER })
  await hoverCell(page, 20, 20)
  await forecastOn(page)
  await page.evaluate(() => board.setBrush(null))
  await expect.poll(() => page.workers()).toEqual([])
  await page.evaluate(async (brush) => {
    await board.randomize({ region: { x: 60, y: 0, width: 600, height: 600 }, seed: 1 })
    board.setBrush(engine.parsePattern(brush))
  }, GLIDER)
  expect(await forecastOn(page)).toMatch(/^A heavy board: looked only as far as generation [\d,]+$/)
  await page.evaluate(() => board.play())
  await expect.poll(() => lineOf(page)).toBe('Stop the board to see how it would end')
})

test.each([
  ['zooms', (page) => page.keyboard.press('+')],
  ['pans', (page) => page.keyboard.press('Shift+ArrowRight')],
  [
    'is resized',
    (page) =>
      page
        .locator('canvas')
        .first()
        .evaluate((canvas) => (canvas.parentElement.style.width = '340px')),
  ],
])('the cursor stays under a still mouse when the view %s', async (_, change) => {
  // The resize leaves the mouse off the board, where a brush would wait at its aim.
  const page = await building({})
  const point = await pointAt(page, 4, 20)
  await page.mouse.click(point.x, point.y, { button: 'middle' })
  await change(page)
  const under = () => page.evaluate(({ x, y }) => board.cellFromPoint(x, y), point)
  await expect.poll(under).not.toEqual({ x: 4, y: 20 })
  await page.evaluate(() => drawn())
  expect((await stateOf(page)).cursor).toEqual(await under())
})

test('a held [ takes a glider back again and again, and starts no worker', async () => {
  const page = await building({ pattern: BLOCK, brush: GLIDER })
  await page.keyboard.press('Tab')
  await forecastOn(page)
  const workers = []
  page.on('worker', (worker) => workers.push(worker))
  for (let repeat = 0; repeat < 4; repeat++) {
    await page.keyboard.down('[')
    await forecastOn(page)
  }
  await expect.poll(() => stateOf(page)).toMatchObject({ brushOffset: { x: -1, y: -1 } })
  expect(workers).toEqual([])
})

test('a double tap on “Place here” places once', async () => {
  const page = await building({ brush: EATER }, { hasTouch: true, isMobile: true })
  await page.getByRole('img', { name: /^Drag/ }).tap()
  const { x, y } = await page.getByRole('button', { name: 'Place here' }).boundingBox()
  // Both taps are made in the page, so that no slow machine can part them.
  await page.evaluate(
    async ([clientX, clientY]) => {
      const init = { clientX, clientY, pointerType: 'touch', isPrimary: true, bubbles: true }
      document.elementFromPoint(clientX, clientY).dispatchEvent(new PointerEvent('click', init))
      for (const type of ['pointerdown', 'pointerup'])
        document.querySelector('canvas').dispatchEvent(new PointerEvent(type, init))
    },
    [x + 40, y + 20],
  )
  expect(await page.evaluate(async () => (await board.getPattern()).population)).toBe(43)
})

test.each([GLIDER, BLOCK])(
  'the line says that a second click with %s would erase',
  async (brush) => {
    const page = await building({ pattern: BLOCK, brush })
    await hoverCell(page, 20, 20)
    expect(await forecastOn(page)).toMatch(/^Leaves /)
    await clickCell(page, 20, 20)
    await expect.poll(() => lineOf(page)).toMatch(/^A click here erases\. Leaves/)
  },
)

test('there is no answer while a worker is taking the brush back', async () => {
  const page = await building({ pattern: BLOCK, brush: '2o$o!' })
  await page.keyboard.press('Tab')
  await forecastOn(page)
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype
    Worker.prototype.postMessage = function (message) {
      if (!JSON.stringify(message).includes('identify')) postMessage.call(this, message)
    }
  })
  await page.keyboard.press('[')
  await expect.poll(async () => (await stateOf(page)).progress?.task).toBe('identify')
  expect([await statusOf(page), await lineOf(page)]).toEqual(['looking', ''])
})
