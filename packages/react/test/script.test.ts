import { expect, test } from 'vitest'
import { cellsIn, harness, hoverCell, pointAt, stateOf } from './page'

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
    const pattern = scripted(`AUTOSTART GPS 40 STOP 8 ZOOM 20 X 2 Y 0 "<b>Go</b>" STARS
    PASTEMODE XOR PASTE 2o$2o! -6 0 COLOR LABEL Red LABEL 5 -2 20 "<i>#G</i>"`)
    await showScript(page, { pattern })
    await expect.poll(() => stateOf(page)).toMatchObject({ generation: 8, running: false })
    expect(await stateOf(page)).toMatchObject({ camera: { x: 3, y: 1, zoom: 20 }, population: 9 })
    expect(await page.getByRole('alert').textContent()).toBe(
      "Not played from the pattern's script: STARS.",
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
  await showScript(page, { pattern: scripted('AUTOSTART ZOOM 16 GPS 20 TRACKLOOP 8 1/4 1/4') })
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
