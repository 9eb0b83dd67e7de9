import { expect, test } from 'vitest'
import { PHONE, serveDemo } from './demo'

const browse = serveDemo()
const blank = async (options?) => (await (await browse(options)).visit()).blank()
const measures = (demo, words) => expect.poll(() => demo.text('.measure')).toBe(words)

test('with the mouse: a line is previewed and measured, and only a closed box is filled', async () => {
  const demo = await blank()
  const { mouse } = demo.page
  expect(await demo.button('Line').count()).toBe(0)
  await demo.press('Draw')
  await demo.press('Line')
  const paper = await demo.colour(15, 8)
  await mouse.move(...(await demo.spot(10, 10)))
  await mouse.down()
  await mouse.move(...(await demo.spot(20, 6)))
  await measures(demo, 'dx 10 · dy -4')
  await expect.poll(() => demo.colour(15, 8)).not.toBe(paper)
  await demo.shows({ population: 0 })
  await mouse.up()
  await demo.shows({ population: 11 })
  await demo.press('Undo')

  await demo.press('Box')
  await demo.drag(10, 10, 14, 13)
  await demo.press('Fill')
  await demo.click(20, 20)
  await demo.sees('That area is not enclosed')
  await demo.shows({ population: 14 })
  await mouse.move(...(await demo.spot(11, 11)))
  await expect.poll(() => demo.colour(13, 12)).not.toBe(paper)
  await demo.click(11, 11)
  await demo.draws(10, 10, ['OOOOO', 'OOOOO', 'OOOOO', 'OOOOO'])

  await demo.press('Select')
  await demo.drag(9, 9, 12, 11)
  await measures(demo, '4×3 · 6 cells')
  await demo.press('Clear outside')
  await demo.press('Invert')
  await demo.press('Draw')
  await demo.draws(9, 9, ['OOOO..', 'O.....', 'O.....', '......'])
})

test('with keys alone: a box is drawn, and Escape drops one that is begun', async () => {
  const demo = await blank()
  const type = async (keys) => {
    for (const key of keys.split(' ')) await demo.page.keyboard.press(key)
  }
  await demo.page.locator('.board').focus()
  await type('b Space ArrowUp Escape Space ArrowRight ArrowRight ArrowDown ArrowDown')
  await measures(demo, '3×3')
  await type('Space')
  await demo.shows({ population: 8 })
  await type('p ArrowLeft ArrowUp Space')
  await demo.shows({ population: 9 })
  await type('Control+a i')
  await expect.poll(async () => (await demo.counts()).population).toBeGreaterThan(1000)
})

test('four presses of ] move the glider in hand by a cell', async () => {
  const demo = await blank()
  await demo.paste('bo$2bo$3o!')
  await demo.button('One generation later').waitFor()
  for (const key of ']]][]]') await demo.page.keyboard.press(key)
  await demo.click(10, 10)
  await demo.shows({ population: 5 })
  await demo.page.keyboard.press('Escape')
  await demo.draws(10, 10, ['....', '..O.', '...O', '.OOO'])
})

test('with the mouse alone: a glider waits where it was aimed, is timed, and is placed once', async () => {
  const demo = await blank()
  const line = () => expect.poll(() => demo.page.locator('.life-forecast-line').textContent())
  await demo.paste('bo$2bo$3o!')
  await demo.button('One generation later').waitFor()
  await demo.page.mouse.move(...(await demo.spot(10, 10)))
  await line().toMatch(/^Leaves a glider/)
  await demo.page.waitForTimeout(400)
  // The way to the bar is made in the page, so that no slow machine can make a rest of it.
  await demo.page.locator('.board canvas').evaluate((canvas) => {
    for (const at of [300, 400, 500])
      canvas.dispatchEvent(new PointerEvent('pointermove', { clientX: at, clientY: at }))
    canvas.dispatchEvent(new PointerEvent('pointerleave'))
  })
  for (let press = 0; press < 4; press++) await demo.press('One generation later')
  await line().toMatch(/^Leaves a glider/)
  await demo.button('Place it as shown').dblclick()
  await demo.has('.life-forecast[data-state=idle]')
  await demo.draws(10, 10, ['....', '..O.', '...O', '.OOO'])
})

test('with keys: the forecast stays when the focus goes to the bar, until the pattern is let go', async () => {
  const demo = await blank()
  await demo.paste('2o$2o!')
  await demo.button('Rotate right').waitFor()
  await demo.page.mouse.move(0, 0)
  await demo.page.locator('.board').focus()
  await demo.page.keyboard.press('ArrowLeft')
  await demo.button('Place it as shown').focus()
  await demo.frames()
  await demo.has('.life-forecast[data-state=ready]')
  await demo.press('Cancel placing')
  await expect.poll(() => demo.text('footer .cursor')).toBe('')
})

test('on the narrowest phone, there is room for the longest name of a symmetry', async () => {
  const demo = await blank({ ...PHONE, viewport: { width: 280, height: 600 } })
  await demo.button('Draw').tap()
  const width = async () => (await demo.field('Symmetry').boundingBox()).width
  await expect.poll(width).toBeGreaterThan(140)
})

test('on a phone: two taps draw a mirrored line, and every bar fits', async () => {
  const demo = await blank(PHONE)
  async function expectFit() {
    const { x, width, height } = (await demo.page.locator('.edit-bar').boundingBox())!
    expect(x).toBeGreaterThanOrEqual(0)
    expect(x + width).toBeLessThanOrEqual(PHONE.viewport.width)
    expect(height).toBeLessThan(3 * 44)
  }
  await demo.button('Draw').tap()
  await demo.button('Line').tap()
  await demo.field('Symmetry').selectOption('mirror-x')
  await demo.page.touchscreen.tap(...(await demo.spot(3, 20)))
  await demo.page.touchscreen.tap(...(await demo.spot(8, 20)))
  await demo.shows({ population: 12 })
  await expectFit()
  await demo.button('Select').tap()
  await demo.drag(2, 18, 10, 22)
  await measures(demo, '9×5 · 6 cells')
  await expectFit()
})

test.each([
  [844, 390],
  [280, 600],
  [375, 553],
  [667, 320],
])(
  'on a %i×%i phone, no bar hides the handle, and no message the forecast',
  async (width, height) => {
    const demo = await (await browse({ ...PHONE, viewport: { width, height } })).visit()
    const boxOf = (selector) => demo.page.locator(selector).first().boundingBox()
    await demo.button('Clear').tap()
    await demo.paste('2o$o!')
    await demo.page.locator('.edit-bar').first().waitFor()
    const [handle, bar] = [await boxOf('.life-forecast-handle'), await boxOf('.edit-bar')]
    expect(handle.y + handle.height).toBeLessThanOrEqual(bar.y)

    await demo.page.keyboard.press('[')
    await demo.sees('can be taken backward')
    const [line, message] = [await boxOf('.life-forecast-line'), await boxOf('.messages')]
    expect(line.y + line.height).toBeLessThanOrEqual(message.y)
  },
)
