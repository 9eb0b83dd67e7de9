import { describe, expect, test } from 'vitest'
import { cellsIn, clickCell, dragCells, harness, pointAt, showBoard, stateOf } from './page'

const open = harness()

describe('a passive board', () => {
  test('is a named image that takes no input, while its children work', async () => {
    const page = await open()
    const showWith = (interactive) =>
      page.evaluate((interactive) => {
        const props = { interactive, pattern: '3o!', 'aria-label': 'A blinker' }
        return show(props, {}, h(life.StepButton))
      }, interactive)
    await showWith(false)
    const { camera } = await stateOf(page)
    await clickCell(page, 5, 5)
    await dragCells(page, [5, 5], [9, 9])
    expect(await stateOf(page)).toMatchObject({ camera, revision: 0, cursor: null })
    expect(await page.locator('main').ariaSnapshot()).toBe(
      '- main:\n  - img "A blinker"\n  - button "Step"',
    )
    expect(await page.locator('[aria-live], [tabindex]').count()).toBe(0)
    const style = (canvas) => [
      getComputedStyle(canvas).cursor,
      getComputedStyle(canvas).touchAction,
    ]
    expect(await page.locator('canvas').evaluate(style)).toEqual(['auto', 'auto'])
    await page.keyboard.press('Tab')
    await page.keyboard.press('Enter')
    await expect.poll(() => stateOf(page)).toMatchObject({ generation: 1, running: false })

    await showWith(true)
    await clickCell(page, 5, 5)
    expect(await cellsIn(page)).toContainEqual([5, 5])
  })

  test.each([{}, { speed: -1, interactive: true }])(
    'sits in a sentence, and hydrates there with no warning, given %j',
    async (more) => {
      const page = await open()
      const complaints = []
      page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
      await page.evaluate((more) => {
        const props = { as: 'span', interactive: false, pattern: '3o!', columns: 10, rows: 5 }
        const layer = h(life.CellLayer, null, h(life.CellLabel, { x: 1, y: 1 }, 'Hi'))
        const figure = h(life.LifeBoard, { ...props, ...more }, layer)
        window.hydrate = serve(h('p', null, 'A blinker ', figure, ' blinks.'))
      }, more)
      const board = page.locator('p > span')
      const served = await board.boundingBox()
      expect([served.width, served.height]).toEqual([40, 20])
      expect((await page.locator('p').boundingBox()).height).toBeLessThan(25)
      await page.evaluate(() => hydrate())
      await expect.poll(() => page.locator('p path').count()).toBe(0)
      expect(await board.boundingBox()).toEqual(served)
      expect(await page.locator('p div').count()).toBe(0)
      expect(complaints).toEqual([])
    },
  )
})

test('a board speaks only while it has the focus', async () => {
  const page = await open()
  const settle = async () => {
    await page.evaluate(() => board.load('o!').then(() => board.play()))
    await expect.poll(() => stateOf(page)).toMatchObject({ settled: { kind: 'extinct' } })
    await page.evaluate(() => drawn())
    return page.locator('[aria-live]').textContent()
  }
  await showBoard(page, { stopWhen: 'still' })
  expect(await settle()).toBe('')
  await page.keyboard.press('Tab')
  expect(await settle()).toBe('Died out at generation 1')
})

describe('a cell layer', () => {
  /** Defines `marks()`: a label on a cell, a region of that cell, an arrow to it, and a plain circle. */
  const defineMarks = (page, x, y) =>
    page.evaluate(
      ([x, y]) => {
        window.marks = () =>
          h(
            life.CellLayer,
            null,
            h(life.CellRegion, { x, y, width: 1, height: 1, stroke: 'none' }),
            h(life.CellArrow, { id: 'arrow', from: { x: x - 1e9, y }, to: { x, y } }),
            h(life.CellLabel, { x, y, stroke: 'none' }, 'Eater'),
            h('circle', { cx: x + 0.5, cy: y + 0.5, r: 0.5 }),
          )
        window.boxOf = (selector) => {
          const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect()
          return { x: x + width / 2, y: y + height / 2, width, height }
        }
      },
      [x, y],
    )
  const boxOf = (page, selector) => page.evaluate((selector) => boxOf(selector), selector)
  const about = (value) => expect.toSatisfy((actual) => Math.abs(actual - value) < 1.01, `${value}`)
  const at = ({ x, y }) => ({ x: about(x), y: about(y) })

  test.each([0, 2 ** 40 + 3])('keeps its marks on the cell at %d, at any zoom', async (far) => {
    const page = await open()
    await defineMarks(page, far, -far)
    await page.evaluate(() => show({}, {}, marks()))
    const sizes = []
    for (const zoom of [40, 3, 2 ** -20]) {
      const camera = { x: far + 70 / zoom, y: -far - 30 / zoom, zoom }
      await page.evaluate((camera) => (board.setCamera(camera), drawn()), camera)
      const point = await pointAt(page, far, -far)
      const [label, head] = [await boxOf(page, 'text'), await boxOf(page, '#arrow > g g path')]
      expect(label).toMatchObject(at(point))
      expect(await boxOf(page, 'rect')).toMatchObject({ ...at(point), width: about(zoom) })
      expect({ x: head.x + head.width / 2, y: head.y }).toMatchObject(at(point))
      const line = await boxOf(page, '#arrow > path')
      expect({ x: line.x + line.width / 2, y: line.y }).toMatchObject(at(point))
      expect(line.width).toBeGreaterThan(600)
      sizes.push([label.width, head.width].map(Math.round).join())

      const plain = await page.locator('circle').isVisible()
      expect(plain).toBe(far === 0 && zoom > 1)
      if (plain) expect(await boxOf(page, 'circle')).toMatchObject(at(point))
    }
    expect(new Set(sizes).size).toBe(1)
  })

  test('moves in the same frame as the canvas, whenever the camera is set', async () => {
    const page = await open()
    await defineMarks(page, 0, 0)
    await page.evaluate(() => show({ pattern: 'o!' }, {}, marks()))
    const frames = await page.evaluate(async () => {
      const frames = []
      const afterPaint = () =>
        new Promise((resolve) => {
          const observer = new ResizeObserver(() => resolve(observer.disconnect()))
          observer.observe(document.body)
        })
      for (let turn = 0; turn < 12; turn++) {
        await new Promise(turn % 2 ? requestAnimationFrame : setTimeout)
        board.setCamera({ x: 2 * turn })
        await afterPaint()
        const { x, y } = boxOf('rect')
        frames.push({ x, red: pixel(x, y)[0] })
      }
      return frames
    })
    expect(frames.map(({ red }) => red)).toEqual(Array(12).fill(0))
    expect(new Set(frames.map(({ x }) => x)).size).toBeGreaterThan(5)
  })

  test('lets clicks through', async () => {
    const page = await open()
    await defineMarks(page, 2, 2)
    await page.evaluate(() => show({}, {}, marks()))
    await clickCell(page, 2, 2)
    expect(await cellsIn(page)).toEqual([[2, 2]])
  })

  test.each([0, 2 ** 40])("is the same in the server's frame, at %d", async (far) => {
    const page = await open({ viewport: { width: 330, height: 500 } })
    await defineMarks(page, far + 3, 2)
    await page.evaluate((far) => {
      const defaultView = { x: far, y: 0, width: 10, height: 10 }
      const pattern = `#CXRLE Pos=${far + 3},2\no!`
      window.hydrate = serve(h(life.LifeBoard, { pattern, defaultView }, marks()))
    }, far)
    const boxes = () =>
      Promise.all(['text', 'rect', '#arrow > g g path'].map((each) => boxOf(page, each)))
    const served = await boxes()
    expect(served[1]).toMatchObject(at(await boxOf(page, '[aria-hidden] > svg path')))
    await page.evaluate(() => hydrate())
    await expect.poll(() => page.locator('[aria-hidden] > svg path').count()).toBe(0)
    expect(await boxes()).toMatchObject(
      served.map((box) => ({ ...at(box), width: about(box.width) })),
    )
  })
})

test("a layer's labels are read as text, and it is no second image", async () => {
  const page = await open()
  await page.evaluate(() => {
    const marks = [
      h(life.CellLabel, { x: 0, y: 0 }, 'Eater'),
      h(life.CellRegion, { x: 0, y: 0, width: 2, height: 2 }),
    ]
    return show({ pattern: 'o!', interactive: false }, {}, h(life.CellLayer, null, ...marks))
  })
  expect(await page.locator('#root').ariaSnapshot()).toBe(
    '- main:\n  - img "Game of Life board"\n  - text: Eater',
  )
})
