import { expect, test } from 'vitest'
import { typist } from '../../../packages/react/test/page'
import { rle, serveDemo } from './demo'

const profile = serveDemo()
const visit = async () => (await profile()).visit()

const ACROSS = ['...', 'OOO', '...']
const UPRIGHT = ['.O.', '.O.', '.O.']

test('draw, run, step back, undo and redo', { tags: 'smoke' }, async () => {
  const demo = await (await visit()).blank()
  await demo.drag(50, 20, 52, 20)
  await demo.draws(50, 19, ACROSS)
  await demo.press('Go')
  await expect.poll(async () => (await demo.counts()).generation).toBeGreaterThan(3)
  await demo.press('Stop')
  await demo.button('Go').waitFor()
  await demo.saved()
  const { generation } = await demo.counts()

  await demo.press('Step back')
  await demo.shows({ generation: generation - 1 })
  await demo.draws(50, 19, generation % 2 ? ACROSS : UPRIGHT)
  await demo.press('Undo')
  await demo.shows({ generation })
  await demo.press('Undo')
  await demo.shows({ generation: 0, population: 3 })
  await demo.page.keyboard.press('Control+z')
  await demo.draws(50, 20, ['...'])
  await demo.page.keyboard.press('Control+Shift+z')
  await demo.draws(50, 19, ACROSS)
  await demo.press('Redo')
  await demo.shows({ generation })

  await demo.field('Timeline').fill('1')
  await demo.shows({ generation: 1 })
  await demo.draws(50, 19, UPRIGHT)
  await demo.press('Reset')
  await demo.shows({ generation: 0 })
})

test('cutting or copying nothing leaves the clipboard alone', async () => {
  const demo = await (await (await profile()).visit()).blank()
  await demo.click(60, 30)
  await demo.page.evaluate(() => navigator.clipboard.writeText('Kept'))
  await demo.press('Select')
  await demo.drag(50, 20, 53, 23)
  await demo.press('Cut')
  await demo.press('Copy')
  await demo.sees('There is nothing to copy.')
  expect(await demo.clipboard()).toBe('Kept')
})

test('copy, rotate and paste', async () => {
  const demo = await (await visit()).blank()
  await demo.drag(50, 20, 52, 20)
  await demo.click(50, 21)
  await demo.press('Select')
  await demo.drag(50, 20, 52, 21)
  await demo.press('Copy')
  await expect.poll(demo.clipboard).toContain('3o$o!')
  await demo.press('Paste')
  await demo.page.getByRole('toolbar', { name: 'Placing' }).waitFor()
  await demo.press('Rotate right')
  await demo.click(60, 20)
  await demo.draws(60, 20, ['OO', '.O', '.O'])

  await demo.page.keyboard.press('e')
  await demo.drag(61, 20, 61, 22)
  await demo.draws(60, 20, ['O.', '..', '..'])
})

test("the page's own shortcuts work on a Russian layout", async () => {
  const demo = await visit()
  const type = await typist(demo.page)
  const chooser = demo.page.waitForEvent('filechooser')
  await type('у KeyE')
  await expect.poll(() => demo.button('Erase').getAttribute('aria-pressed')).toBe('true')
  await type('Control+щ KeyO')
  await chooser
})

test('shortcuts work wherever focus is, except in a text field, and "?" lists them', async () => {
  const demo = await (await visit()).blank()
  const { keyboard } = demo.page
  await demo.field('Pattern').focus()
  await demo.field('Pattern').selectOption('blinker')
  await keyboard.press('r')
  await demo.click(51, 19)
  await demo.draws(50, 19, UPRIGHT)
  await keyboard.press('.')
  await demo.button('Fit').focus()
  await keyboard.press('.')
  await demo.shows({ generation: 2 })

  await demo.field('Interval').press('.')
  await demo.field('Interval').press('Control+z')
  await demo.press('Step')
  await demo.shows({ generation: 3 })
  await keyboard.press('?')
  await expect
    .poll(() => demo.page.getByRole('dialog').innerText())
    .toMatch(/Undo\s+Ctrl \+ Z[^]*Erase\s+E\s*Right-click/)
  await keyboard.press('Escape')
  await demo.page.getByRole('dialog').waitFor({ state: 'hidden' })
})

test('the library is searched, and its patterns are placed or opened', async () => {
  const demo = await (await visit()).blank()
  await demo.panel('Library')
  await demo.sees('Life Lexicon')
  const names = () => demo.page.locator('.life-library b').allInnerTexts()
  await expect.poll(() => demo.page.locator('.life-library svg').count()).toBe(86)
  await demo.press('Fuse')
  await demo.field('Search patterns').fill('methuselahs')
  await demo.sees('“Fuse” hides')
  await demo.field('Search patterns').clear()
  await expect.poll(names).toEqual(['Baker', 'Harvester'])
  await demo.press('All')
  await demo.field('Search patterns').fill('beehive')
  await demo.press('Place Beehive')
  await demo.click(50, 20)
  await demo.draws(50, 20, ['.OO.', 'O..O', '.OO.'])
  await demo.field('Search patterns').fill('pulsar')
  await demo.press('Open Pulsar')
  await demo.shows({ population: 48 })
  await demo.panel('Analyse')
  await demo.press('Identify')
  await demo.sees('Pulsar: oscillator, period 3')
})

test('a newcomer tries the R-pentomino, charts it and counts its ash', async () => {
  const demo = await visit()
  await expect.poll(() => demo.field('Welcome').getByRole('listitem').count()).toBe(4)
  await demo.press('See what five cells can do')
  await demo.jump(1103)

  await demo.panel('Analyse')
  const chart = (words) => demo.page.getByRole('img', { name: words })
  const whole = chart('generations 0 to 1,103, peaking at 319 cells')
  await whole.waitFor()
  await demo.press('Census')
  await expect.poll(() => demo.text('table')).toMatch(/Block\s+xs4_33\s+8/)
  await demo.press('Reset')
  await demo.click(10, 10)
  await chart('generations 0 to 0, peaking at 6 cells').waitFor()
  await demo.press('Undo')
  await chart('generations 0 to 0, peaking at 5 cells').waitFor()
  await demo.jump(1103)
  await demo.jump(1e6)
  await demo.panel('Analyse')
  await demo.sees('Sampled every 512 generations by the end. The highest sample is 319,')
  await demo.press('Undo')
  await whole.waitFor()

  await demo.press('Clear')
  await demo.reload()
  expect(await demo.field('Welcome').count()).toBe(0)
})

test('"Fit" finds a glider that has left, and "Follow" keeps it in view', async () => {
  const demo = await (await visit()).blank()
  await demo.open(rle('glider'))
  const inked = async () => (await demo.ink(30, 25, 40, 20)) > 0
  await demo.jump(1000)
  await demo.press('Settings')
  await expect.poll(inked).toBe(false)
  await demo.press('Fit')
  await expect.poll(inked).toBe(true)
  await demo.press('Follow')
  await demo.jump(1e6)
  await demo.press('Settings')
  await demo.frames()
  await expect.poll(inked).toBe(true)
})

test('a double click and a held key step back exactly, a billion generations on', async () => {
  const demo = await (await visit()).blank()
  await demo.open(rle('gosper-glider-gun'))
  await demo.jump(999_999_998)
  await demo.button('Step back').dblclick()
  await demo.shows({ generation: 999_999_996 })
  for (let repeat = 0; repeat < 26; repeat++) await demo.page.keyboard.down(',')
  await demo.shows({ generation: 999_999_970, population: 166_666_708 })
})

test('a paste says how to place it, merges, and lands once for a slip or a double click', async () => {
  const demo = await (await visit()).blank()
  const { mouse } = demo.page
  await demo.paste('2o$2o!')
  await demo.sees('Click to place')
  await demo.click(50, 20)
  await demo.click(51, 21)
  await demo.draws(50, 20, ['OO.', 'OOO', '.OO'])

  await demo.field('Pattern').selectOption('blinker')
  await demo.sees('Click to flip cells on or off')
  await mouse.dblclick(...(await demo.spot(60, 20)))
  const [x, y] = await demo.spot(70, 20)
  await mouse.move(x, y)
  await mouse.down()
  await mouse.move(x + 4, y + 3)
  await mouse.up()
  await demo.shows({ population: 13 })

  for (const end of [
    () => demo.press('Cancel placing'),
    () => demo.press('Draw'),
    () => demo.open('4o!'),
  ]) {
    await demo.field('Pattern').selectOption('block')
    await end()
    await expect.poll(() => demo.field('Pattern').inputValue()).toBe('single-cell')
  }
  await demo.page.keyboard.press('Control+c')
  await demo.sees('Copied')
})

test('keys go where they are meant to', async () => {
  const demo = await (await visit()).blank()
  const { keyboard } = demo.page
  await demo.drag(59, 35, 61, 35)
  await demo.press('Step')
  await demo.button('Reset').press('Space')
  await demo.shows({ generation: 0 })
  await keyboard.press('Space')
  await keyboard.press('ArrowRight')
  await expect.poll(() => demo.page.locator(':focus').getAttribute('aria-label')).toBe('Draw')

  for (const key of ['s', 'k']) await demo.field('Edges').press(key)
  await expect.poll(() => demo.button('Select').getAttribute('aria-pressed')).toBe('true')
  expect(await demo.pattern()).toMatchObject({ population: 3, grid: { topology: 'torus' } })

  await keyboard.press('Control+a')
  await demo.press('Pan')
  await expect.poll(() => demo.button('Cut').isEnabled()).toBe(true)

  for (let repeat = 0; repeat < 4; repeat++) await keyboard.down('g')
  await keyboard.up('g')
  await expect.poll(async () => (await demo.counts()).generation).toBeGreaterThan(2)
  await keyboard.press('0')
  await demo.shows({ generation: 0 })
})

test('Fit stays clear of the dock, and Origin lays the board squarely in the window again', async () => {
  const demo = await (await visit()).blank()
  await demo.click(5, 69)
  await demo.press('Fit')
  const dock = (await demo.page.locator('.dock').boundingBox())!
  await demo.page.mouse.move(dock.x + dock.width / 2, dock.y - 15)
  await expect.poll(() => demo.text('.cursor')).toMatch(/y 69$/)
  await demo.press('Origin')
  await demo.draws(4, 68, ['...', '.O.'])

  await demo.open('x = 1, y = 1, rule = B2/S/C3:T20,20\nA!')
  await demo.press('Fit')
  const picker = (await demo.page.locator('.states').boundingBox())!
  await demo.page.mouse.move(picker.x, picker.y - 30)
  await expect.poll(() => demo.text('.cursor')).toMatch(/y 19$/)
})

test('the checkbox view has a state picker, and no control that does nothing there', async () => {
  const demo = await visit()
  await demo.open('x = 1, y = 1, rule = B2/S/C3:T8,8\nA!')
  await demo.press('Pan')
  await demo.field('View').selectOption('checkboxes')
  await demo.panel('Settings')
  await demo.page.keyboard.press('s')
  const tree = await demo.page.locator('body').ariaSnapshot()
  const idle = 'Select,Pan,Fit,Origin,Follow,Colours,Cell size,Legend,Look,Palette'.split(',')
  expect(idle.filter((name) => tree.includes(` "${name}"`))).toEqual([])
  await demo.field('State').selectOption('2')
  await demo.field('Row 1, column 1').click()
  await expect.poll(() => demo.field('Row 1, column 1').getAttribute('title')).toBe('2 · dying 1')
  await demo.field('Pattern').selectOption('gosper-glider-gun')
  await demo.sees('it would wrap onto itself')
})

test('the Debug card takes no clicks, and keeps away from the cell', async () => {
  const demo = await (await visit()).blank()
  await demo.press('Debug')
  await demo.page.mouse.click(...(await demo.spot(60, 3)))
  await demo.sees('Cell 60, 3 is dead')
  const top = async () => (await demo.page.locator('.debug').boundingBox())!.y
  await expect.poll(top).toBeGreaterThan(600)
  await demo.click(60, 61)
  await demo.sees('Cell 60, 61 is dead')
  await expect.poll(top).toBeLessThan(100)
})

test('the second half of a double click does not fall through a button that has gone', async () => {
  const demo = await (await visit()).blank()
  await demo.panel('Files')
  const { x, y, width, height } = (await demo.button('Close the panel').boundingBox())!
  await demo.twice('click', [x + width / 2, y + height / 2])
  expect(await demo.page.locator('.panel').count()).toBe(0)
  await demo.press('Step')
  await demo.shows({ generation: 1 })
  await demo.press('Reset')
  await demo.shows({ generation: 0, population: 0 })
})
