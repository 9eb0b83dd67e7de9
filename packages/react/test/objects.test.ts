import { expect, test } from 'vitest'
import { clickCell, harness, hoverCell, stateOf } from './page'

const open = harness()

const VIEW = { x: -10, y: -10, width: 60, height: 40 }

async function showLabels(props, options?) {
  const page = await open(options)
  await page.evaluate((props) => show(props, {}, h(life.ObjectLabels)), props)
  return page
}
const namesOn = (page) => page.locator('.life-object-name').allTextContents()
const cardOn = (page) => page.locator('.life-objects [role=status]').textContent()

test('on a settled soup, labels never overlap, and none moves or is replaced from frame to frame', async () => {
  const soup = { topology: 'torus', columns: 120, rows: 80, soup: { seed: 1 }, speed: 30 }
  const page = await showLabels({ ...soup, stopWhen: 'never' })
  await page.evaluate(async () => {
    const { outcome } = await board.identify()
    await board.step(outcome.at + 100)
    window.settled = engine.findObjects(await board.getPattern()).length
  })
  await expect.poll(async () => (await namesOn(page)).length).toBeGreaterThan(20)
  const frames = await page.evaluate(async () => {
    const ids = new Map()
    const frames = []
    board.play()
    const end = board.getState().generation + 150
    while (board.getState().generation < end) {
      await nextFrames(1)
      const labels = [...document.querySelectorAll('.life-object-name')].map((label) => {
        const { left, top, right, bottom } = label.getBoundingClientRect()
        if (!ids.has(label)) ids.set(label, ids.size)
        return { id: ids.get(label), text: label.textContent, left, top, right, bottom }
      })
      frames.push(labels)
    }
    return frames
  })
  const [labels] = frames
  expect(new Set(frames.map((frame) => JSON.stringify(frame))).size).toBe(1)
  const overlap = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
  expect(labels.filter((a) => labels.some((b) => overlap(a, b)))).toEqual([])
  // There were too many to name them all, so the thinning was put to work.
  expect(labels.length).toBeLessThan(await page.evaluate(() => settled))
  expect((await stateOf(page)).progress).toBe(null)

  await page.evaluate(() => board.setCamera({ zoom: 2 }))
  await expect.poll(() => namesOn(page)).toEqual([])
})

test("a spaceship's name travels with it, and hides a name that it passes over", async () => {
  const defaultView = { ...VIEW, width: 120, height: 80 }
  const page = await showLabels({ pattern: 'bo$2bo$3o9$2b2o$2b2o!', defaultView })
  await expect.poll(() => namesOn(page)).toEqual(['Block', 'Glider'])
  const label = await page.getByText('Glider').elementHandle()
  const start = await label.boundingBox()
  await page.evaluate(() => board.step(40))
  await expect.poll(() => namesOn(page)).toEqual(['Glider'])
  await page.evaluate(() => board.step(40))
  await expect.poll(() => namesOn(page)).toEqual(['Block', 'Glider'])
  const [end, { camera }] = [await label.boundingBox(), await stateOf(page)]
  expect([end.x - start.x, end.y - start.y]).toEqual([20 * camera.zoom, 20 * camera.zoom])
})

test('an edit drops the name that it spoils at once, and leaves the others be', async () => {
  const page = await showLabels({ pattern: '2o12b3o$2o!', defaultView: VIEW })
  await expect.poll(() => namesOn(page)).toEqual(['Block', 'Blinker'])
  const block = await page.getByText('Block').elementHandle()
  const left = await page.evaluate(async () => {
    await board.setCells([[15, 0, 0]])
    await nextFrames(1)
    return document.querySelector('.life-object-names').textContent
  })
  expect(left).toBe('Block')
  await clickCell(page, 30, 20)
  expect(await block.evaluate((label) => label.isConnected)).toBe(true)
})

test('the mouse and the keyboard each bring up a card', async () => {
  const page = await showLabels({ pattern: 'bo$2bo$3o!', defaultView: VIEW })
  await page.getByText('Glider').waitFor()
  const told = 'Glider Spaceship, period 4, c/4, moving down and right Found by Richard Guy in 1970'
  await hoverCell(page, 1, 1)
  await expect.poll(() => cardOn(page)).toBe(told)
  await hoverCell(page, 6, 1)
  await expect.poll(() => cardOn(page)).toBe('')
  await page.keyboard.press('Tab')
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press('ArrowLeft')
  await expect.poll(() => cardOn(page)).toBe(told)
})

test('a finger taps a name without drawing, and a discoverer comes from the Lexicon', async () => {
  const caterer = '2bo$o3b4o$o3bo$o$3bo$b2o!'
  const page = await showLabels({ pattern: caterer, defaultView: VIEW }, { hasTouch: true })
  await page.getByText('Caterer').tap()
  await expect
    .poll(() => cardOn(page))
    .toBe('Caterer Oscillator, period 3 Found by Dean Hickerson in 1989')
  expect((await stateOf(page)).population).toBe(12)
})

test('other rules have their objects named or described, or else show nothing and raise no error', async () => {
  const page = await showLabels({ pattern: '2o$2o!', defaultRule: 'B36/S23', defaultView: VIEW })
  await expect.poll(() => namesOn(page)).toEqual(['Block'])
  await page.evaluate(() => board.open('x = 2, y = 1, rule = B2/S34H\n2o!'))
  await expect.poll(() => namesOn(page)).toEqual(['Period-2 oscillator'])
  await page.evaluate(() => board.open('x = 2, y = 2, rule = 23/3/3\n2A$2A!'))
  await page.evaluate(() => nextFrames(60))
  expect([await namesOn(page), (await stateOf(page)).error]).toEqual([[], null])
})

test('the library fetches the Lexicon at the first search, and not before', async () => {
  const page = await open()
  const scripts = []
  page.on('response', (response) => scripts.push(response.text().catch(() => '')))
  const hasLexicon = async () => (await Promise.all(scripts)).join().includes('Gnome')
  await page.reload()
  await page.evaluate(async () => {
    window.board = life.createBoard()
    render(h(life.LifeProvider, { board }, h(life.PatternLibrary)))
    await drawn()
  })
  await page.getByRole('button', { name: 'Fuse' }).click()
  await page.getByRole('button', { name: 'All' }).first().click()
  expect(await hasLexicon()).toBe(false)
  await page.getByLabel('Search patterns').fill('gnome')
  await page.getByText('Fox', { exact: true }).waitFor()
  expect(await hasLexicon()).toBe(true)
})
