import { describe, expect, test } from 'vitest'
import {
  cellsIn,
  clickCell,
  colorAt,
  dragCells,
  harness,
  hoverCell,
  pointAt,
  showBoard,
  stateOf,
  WHITE,
} from './page'

const open = harness()
const TALL = { height: 3000 }

describe('the mouse', () => {
  test.each([1, 1.5, 3])(
    'changes the cell under it at ratio %d: zoomed, scrolled and scaled',
    async (ratio) => {
      const page = await open({ deviceScaleFactor: ratio })
      await showBoard(page, {}, { margin: '700px 0', transform: 'scale(0.7)' })
      await page.evaluate(() => scrollTo(0, 650))
      await page.evaluate(() => board.setCamera({ zoom: 17.3, x: -100.2 }))
      await page.mouse.click(410, 163)
      await page.mouse.move(0, 0)
      await page.evaluate(() => drawn())
      // A screenshot knows nothing of how the board maps pixels to cells.
      const shot = await page.screenshot({ clip: { x: 410, y: 163, width: 1, height: 1 } })
      const red = await page.evaluate(
        async (bytes) => {
          const context = new OffscreenCanvas(1, 1).getContext('2d')
          context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0)
          return context.getImageData(0, 0, 1, 1).data[0]
        },
        [...shot],
      )
      expect(red).toBeLessThan(60)
      expect(await cellsIn(page)).toEqual([[-92, -8]])
    },
  )

  test(
    'a quick drag draws an unbroken line, as one undo step, and one from a live cell erases',
    { tags: 'smoke' },
    async () => {
      const page = await open()
      await showBoard(page, { history: true })
      await dragCells(page, [-10, 0], [10, 5])
      expect((await cellsIn(page)).map(([x]) => x)).toEqual(
        Array.from({ length: 21 }, (_, x) => x - 10),
      )
      await dragCells(page, [-10, 0], [10, 5])
      expect(await cellsIn(page)).toEqual([])
      await page.keyboard.press('Control+z')
      expect(await cellsIn(page)).toHaveLength(21)
      await page.keyboard.press('Control+z')
      expect(await cellsIn(page)).toEqual([])
    },
  )

  test('with a pattern picked, a drag pans and draws nothing', async () => {
    const page = await open()
    await showBoard(page, {})
    await page.evaluate(() => board.setBrush(engine.parsePattern('3o!')))
    await dragCells(page, [0, 0], [7, 2])
    expect(await stateOf(page)).toMatchObject({ population: 0, camera: { x: -7, y: -2 } })
  })

  test('Escape cancels a stroke, and a read-only board takes no click', async () => {
    const page = await open()
    await showBoard(page, {})
    await hoverCell(page, 0, 0)
    await page.mouse.down()
    await hoverCell(page, 5, 0)
    await page.keyboard.press('Escape')
    await page.mouse.up()
    await showBoard(page, { readOnly: true })
    await clickCell(page, 1, 1)
    expect(await cellsIn(page)).toEqual([])
  })

  test('selects, moves, copies, rotates and pastes', async () => {
    const page = await open({ permissions: ['clipboard-read', 'clipboard-write'] })
    await showBoard(page, { pattern: '3o!' })
    await page.evaluate(() => board.setTool('select'))
    await dragCells(page, [-1, -1], [3, 1])
    await dragCells(page, [0, 0], [0, 5])
    expect(await cellsIn(page)).toEqual([
      [0, 5],
      [1, 5],
      [2, 5],
    ])
    await page.keyboard.press('Control+c')
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('3o!')
    await page.keyboard.press('Control+v')
    await expect.poll(() => stateOf(page)).toMatchObject({ brush: { population: 3 } })
    await page.keyboard.press('r')
    await clickCell(page, 9, 0)
    await page.evaluate(() => board.setTool('erase'))
    await dragCells(page, [-2, 5], [4, 5])
    expect(await cellsIn(page)).toEqual([
      [9, 0],
      [9, 1],
      [9, 2],
    ])
  })

  test('a plain wheel scrolls the page, and Ctrl zooms about the pointer', async () => {
    const page = await open()
    await showBoard(page, {}, TALL)
    await hoverCell(page, 12, 7)
    const before = await pointAt(page, 12, 7)
    await page.keyboard.down('Control')
    await page.mouse.wheel(0, -300)
    await page.keyboard.up('Control')
    await expect.poll(async () => (await stateOf(page)).camera.zoom).toBeGreaterThan(10)
    const after = await pointAt(page, 12, 7)
    expect([after.x - before.x, after.y - before.y]).toEqual([expect.closeTo(0), expect.closeTo(0)])
    const { camera } = await stateOf(page)
    await page.mouse.wheel(0, 50)
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(50)
    expect((await stateOf(page)).camera).toEqual(camera)
  })

  test('captureGestures hands the plain wheel to the board', async () => {
    const page = await open()
    await showBoard(page, { captureGestures: true }, TALL)
    await hoverCell(page, 0, 0)
    await page.mouse.wheel(0, 100)
    await expect.poll(async () => (await stateOf(page)).camera.zoom).toBeLessThan(10)
    expect(await page.evaluate(() => scrollY)).toBe(0)
  })
})

describe('touch', () => {
  async function touchable(props) {
    const page = await open({ hasTouch: true })
    await showBoard(page, props, TALL)
    const session = await page.context().newCDPSession(page)
    const send = (type, points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      })
    /** Each frame lists where the fingers are. */
    const gesture = async (...frames) => {
      for (const [index, fingers] of frames.entries()) {
        await send(
          fingers.length > (frames[index - 1]?.length ?? 0) ? 'touchStart' : 'touchMove',
          fingers,
        )
        await page.evaluate(() => nextFrames())
      }
      await send('touchEnd', [])
      await page.evaluate(() => drawn())
    }
    return { page, gesture }
  }

  test('a tap toggles and a drag draws', async () => {
    const { page, gesture } = await touchable({})
    await gesture([[305, 205]])
    expect(await cellsIn(page)).toEqual([[0, 0]])
    await gesture([[105, 305]], [[105, 255]], [[105, 205]])
    expect(await cellsIn(page)).toHaveLength(12)
    expect(await page.evaluate(() => scrollY)).toBe(0)
  })

  test('two fingers pan and pinch, and leave no stray cell', async () => {
    const { page, gesture } = await touchable({})
    await gesture(
      [[220, 200]],
      [[250, 200]],
      [
        [250, 200],
        [350, 200],
      ],
      [
        [200, 250],
        [400, 250],
      ],
    )
    expect(await stateOf(page)).toMatchObject({
      population: 0,
      camera: { zoom: expect.closeTo(20), x: expect.closeTo(0), y: expect.closeTo(-2.5) },
    })
    expect(await colorAt(page, -6, 0)).toEqual(WHITE)
  })

  test('a finger scrolls the page over a read-only board', async () => {
    const { page, gesture } = await touchable({ readOnly: true })
    await gesture([[300, 350]], [[300, 300]], [[300, 200]], [[300, 100]])
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100)
    expect((await stateOf(page)).camera).toEqual({ x: 0, y: 0, zoom: 10 })
  })
})

describe('the keyboard', () => {
  const press = async (page, ...keys) => {
    for (const key of keys) await page.keyboard.press(key)
    await page.evaluate(() => drawn())
  }
  const spoken = (page) => page.locator('[aria-live]').textContent()

  test('acts only with focus, and the board is one tab stop', async () => {
    const page = await open()
    await showBoard(page, { rule: 'Lfie' })
    await page.evaluate(() => document.body.append(document.createElement('input')))
    await press(page, 'Enter', '+')
    expect(await stateOf(page)).toMatchObject({ running: false, camera: { zoom: 10 } })
    await press(page, 'Tab', 'Tab')
    expect(await page.evaluate(() => document.activeElement.tagName)).toBe('INPUT')
  })

  test(
    'moves a visible cursor, toggles, steps, zooms, pans and runs',
    { tags: 'smoke' },
    async () => {
      const page = await open()
      await showBoard(page, {}, TALL)
      await press(page, 'Tab', 'Space', 'ArrowRight', 'Space', 'ArrowRight', 'Space')
      expect(await cellsIn(page)).toEqual([
        [0, 0],
        [1, 0],
        [2, 0],
      ])
      expect(await spoken(page)).toBe('Cell 2, 0: alive')
      await press(page, 'ArrowDown')
      expect(await spoken(page)).toBe('Cell 2, 1: dead')
      expect(await page.evaluate(() => pixel(331, 215))).toEqual([59, 130, 246, 255])
      await press(page, '.', '+', 'Shift+ArrowRight', 'Enter')
      expect(await stateOf(page)).toMatchObject({
        running: true,
        camera: { zoom: 15, x: 4 },
        timeline: { start: 0 },
      })
      expect(await page.evaluate(() => scrollY)).toBe(0)
    },
  )

  test('selects with Space and the arrows', async () => {
    const page = await open()
    await showBoard(page, { pattern: '2o$2o!' })
    await page.evaluate(() => board.setTool('select'))
    await press(page, 'Tab', 'Space', 'ArrowLeft', 'Space', 'Alt+ArrowDown')
    expect(await cellsIn(page)).toEqual([
      [0, 0],
      [1, 0],
      [0, 2],
      [1, 2],
    ])
    await press(page, 'Delete')
    expect(await cellsIn(page)).toHaveLength(2)
    await press(page, 'Escape', 'Escape', 'Space')
    expect(await cellsIn(page)).toHaveLength(3)
  })

  test('the live region is quiet during a run, and then says how it ended', async () => {
    const page = await open()
    await page.evaluate(() => show({ pattern: rle('diehard'), speed: 100, stopWhen: 'still' }))
    await press(page, 'Tab')
    await page.locator('[aria-live]').evaluate((region) => {
      window.heard = []
      new MutationObserver(() => heard.push(region.textContent)).observe(region, {
        subtree: true,
        characterData: true,
        childList: true,
      })
    })
    await press(page, 'Enter')
    await expect.poll(() => page.evaluate(() => heard)).toEqual(['Died out at generation 130'])
  })
})
