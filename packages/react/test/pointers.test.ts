import { expect, test } from 'vitest'
import { cellsIn, colorAt, harness, hoverCell, showBoard, stateOf, WHITE } from './page'

const open = harness()
/** Cells of 20 pixels. */
const SMALL = { columns: 10, rows: 6, style: { width: 200 } }

test('clicks, cellFromPoint, pans and zooms see through any transform of a parent', async () => {
  const page = await open({ hasTouch: true })
  const session = await page.context().newCDPSession(page)
  const camera = async () => (await stateOf(page)).camera
  const about = (x, y, zoom) => ({
    x: expect.closeTo(x, 0.7),
    y: expect.closeTo(y, 0.7),
    zoom: expect.closeTo(zoom, 0),
  })
  for (const transform of [
    'scaleX(-1)',
    'rotate(90deg) scale(1.5, 0.8)',
    'rotate(-135deg) skewX(20deg)',
    'perspective(300px) rotateY(40deg)',
  ]) {
    await page.evaluate(() => render(null))
    await showBoard(page, SMALL, { position: 'absolute', left: 200, top: 180, transform })
    // The browser itself says where a pixel of the board is seen.
    const seen = (left, top) =>
      page.locator('[role=application]').evaluate(
        (root, style) => {
          const dot = root.appendChild(document.createElement('b'))
          Object.assign(dot.style, style)
          const { x, y } = dot.getBoundingClientRect()
          return (dot.remove(), { x, y })
        },
        { position: 'absolute', left: `${left}px`, top: `${top}px` },
      )
    const cellAt = (point) => page.evaluate(({ x, y }) => board.cellFromPoint(x, y), point)
    const { x, y } = await seen(30, 90)
    expect(await cellAt({ x, y }), transform).toEqual({ x: 1, y: 4 })
    expect(await cellAt(await seen(-3, 60)), transform).toBe(null)
    await page.mouse.click(x, y)
    expect(await cellsIn(page), transform).toEqual([[1, 4]])

    await page.keyboard.down('Control')
    await page.mouse.wheel(0, -300)
    await page.keyboard.up('Control')
    await expect.poll(camera).toEqual(about(4.25, 3.32, 25.5))

    await page.evaluate(() => board.setCamera({ x: 5, y: 3, zoom: 20 }))
    await page.mouse.down({ button: 'middle' })
    await page.mouse.move(...Object.values(await seen(70, 70)))
    await page.mouse.up({ button: 'middle' })
    expect(await camera(), transform).toEqual(about(3, 4, 20))

    const touch = async (type, ...lefts) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: await Promise.all(
          lefts.map(async (left, id) => ({ ...(await seen(left, 60)), id })),
        ),
      })
    await touch('touchStart', 20, 80)
    await touch('touchMove', 20, 140)
    await touch('touchEnd')
    await expect.poll(camera).toEqual(about(1, 4, 40))
  }
})

test('a press whose release is lost ends at the next move, and keeps what it drew', async () => {
  const page = await open()
  const session = await page.context().newCDPSession(page)
  const send = (type, x, held) =>
    session.send('Input.dispatchMouseEvent', {
      ...{ type, x, y: 205, clickCount: 1 },
      ...(held && { button: 'left', buttons: 1 }),
    })
  await showBoard(page, {})
  await send('mousePressed', 305, true)
  await send('mouseMoved', 405, false)
  expect([await colorAt(page, 0, 0), await colorAt(page, 5, 0)]).toEqual([WHITE, WHITE])

  await send('mousePressed', 305, true)
  await send('mouseMoved', 325, true)
  await send('mouseMoved', 405, false)
  expect(await cellsIn(page)).toHaveLength(3)
  expect(await colorAt(page, 5, 0)).toEqual(WHITE)

  await showBoard(page, { readOnly: true })
  await send('mousePressed', 305, true)
  await send('mouseMoved', 325, true)
  await send('mouseMoved', 405, false)
  expect((await stateOf(page)).camera.x).toBe(-2)
})

/** Opens a row of eight cells, and notes whether each context menu would show. */
async function openRow() {
  const page = await open()
  await page.evaluate(() => {
    window.menus = []
    addEventListener('contextmenu', (event) => {
      menus.push(!event.defaultPrevented)
      event.preventDefault()
    })
    return show({ pattern: '8o!', history: true, canEdit: (x) => x < 7 })
  })
  async function rightDrag(from, to = from) {
    await hoverCell(page, from, 0)
    await page.mouse.down({ button: 'right' })
    await hoverCell(page, to, 0)
    await page.mouse.up({ button: 'right' })
  }
  const row = async () => (await cellsIn(page)).map(([x]) => x).join('')
  return { page, rightDrag, row, menus: () => page.evaluate(() => menus) }
}

test('the right button erases under every tool, with no menu, and spares locked cells', async () => {
  const { page, rightDrag, row, menus } = await openRow()
  await rightDrag(-1)
  await rightDrag(-2, 1)
  expect(await row()).toBe('234567')
  await page.evaluate(() => board.setTool('select'))
  await rightDrag(2)
  await page.evaluate(() => board.setTool('pan'))
  await rightDrag(3)
  await page.evaluate(() => board.setBrush(engine.parsePattern('3o!')))
  await rightDrag(9, 5)
  expect(await row()).toBe('47')
  expect(await menus()).toEqual(Array(5).fill(false))
  await page.evaluate(() => board.undo())
  expect(await row()).toBe('4567')
})

test('the menu stays with Shift, in Debug and on a read-only board', async () => {
  const { page, rightDrag, row, menus } = await openRow()
  await page.keyboard.down('Shift')
  await rightDrag(0, 2)
  await page.keyboard.up('Shift')
  await page.evaluate(() => board.setInspecting(true))
  await rightDrag(0)
  await page.evaluate(() => (board.setInspecting(false), show({ pattern: '8o!', readOnly: true })))
  await rightDrag(0, 2)
  expect([await row(), await menus()]).toEqual(['01234567', [true, true, true]])
  expect(await stateOf(page)).toMatchObject({ inspection: null, camera: { x: 4 } })
})

test("a Mac's Ctrl+click is the right button", async () => {
  const { page, row, menus } = await openRow()
  await hoverCell(page, -2, 0)
  await page.keyboard.down('Control')
  await page.mouse.down()
  // A Mac reports the left button, and then asks for the menu.
  await page.locator('canvas').evaluate((canvas) => {
    const { x: clientX, y: clientY } = pointOf(-2, 0)
    const init = { clientX, clientY, ctrlKey: true, bubbles: true, cancelable: true }
    canvas.dispatchEvent(new MouseEvent('contextmenu', init))
  })
  await hoverCell(page, 1, 0)
  await page.mouse.up()
  expect([await row(), await menus()]).toEqual(['234567', [false]])
})

test('no control waits for a double tap, or zooms the page at one', async () => {
  const page = await open()
  const actions = await page.evaluate(() => {
    const board = life.createBoard({ columns: 2, rows: 1, rule: 'Lfie' })
    const controls = Object.entries(life)
      .filter(([name]) => /(Button|Select|Slider|Input|Toggle|Picker|Timeline|Grid)$/.test(name))
      .map(([, control]) => h(control, { tool: 'draw', action: 'copy', element: {} }))
    render(h(life.LifeProvider, { board }, ...controls, h(life.Analysis), h(life.LifeBoard)))
    const all = [...document.querySelectorAll('button, input, select, label')]
    return all.map((control) => getComputedStyle(control).touchAction)
  })
  expect(actions.length).toBeGreaterThan(25)
  expect(new Set(actions)).toEqual(new Set(['manipulation']))
})

test("a first tap brings neither the keyboard's cursor nor its focus ring, but Tab does", async () => {
  const page = await open({ hasTouch: true })
  await showBoard(page, { columns: 9, rows: 6 })
  const ringed = () => page.locator(':focus-visible').count()
  await page.touchscreen.tap(20, 20)
  await expect.poll(() => cellsIn(page)).toHaveLength(1)
  expect([(await stateOf(page)).cursor, await ringed()]).toEqual([null, 0])
  await page.evaluate(() => document.body.prepend(document.createElement('input')))
  for (const key of ['Shift+Tab', 'Tab']) await page.keyboard.press(key)
  expect([(await stateOf(page)).cursor, await ringed()]).toEqual([{ x: 4, y: 3 }, 1])
})
