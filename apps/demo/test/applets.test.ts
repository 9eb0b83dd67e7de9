import { expect, test } from 'vitest'
import { INK, PAPER, serveDemo } from './demo'

const profile = serveDemo()
const visit = async (options?) => (await profile(options)).visit()
const blank = async () => (await visit()).blank()

test('it opens running on a torus that fills the window, with the single cell picked', async () => {
  const demo = await visit({ reducedMotion: 'no-preference' })
  const first = await demo.canvas()
  await expect.poll(demo.canvas.bind(demo)).not.toBe(first)
  await expect.poll(() => demo.text('.real-speed')).toMatch(/^[1-9][\d.]* gen\/s/)
  await demo.press('Stop')
  await expect.poll(() => demo.field('Edges').inputValue()).toBe('torus')
  await expect.poll(() => demo.field('Pattern').inputValue()).toBe('single-cell')
  await demo.panel('Settings')
  await expect.poll(() => demo.field('Columns').inputValue()).toBe('121')
  await expect.poll(() => demo.field('Rows').inputValue()).toBe('70')
})

test('"Pattern" lists the catalogue, and a click places, wraps and removes', async () => {
  const demo = await blank()
  await expect.poll(() => demo.field('Pattern').locator('option').count()).toBe(61)
  await expect.poll(() => demo.field('Pattern').locator('optgroup').count()).toBe(8)
  await demo.field('Pattern').selectOption({ label: 'Block · Stable · 2×2' })
  await demo.page.mouse.move(...(await demo.spot(50, 20)))
  await expect.poll(() => demo.colour(51, 21)).not.toBe(PAPER)
  await expect.poll(() => demo.text('.cursor')).toBe('x 50 y 20')
  await demo.click(50, 20)
  await demo.click(51, 21)
  await demo.draws(49, 20, ['.OO.', '.O..'])
  await demo.click(120, 30)
  await demo.draws(0, 30, ['O.', 'O.'])
})

test('"Go" stops by itself and says why, and reports a period without stopping', async () => {
  const demo = await blank()
  await demo.click(50, 20)
  await demo.press('Go')
  await demo.sees('Died out at generation 1')
  await demo.button('Go').waitFor()

  await demo.press('Clear')
  await demo.drag(50, 20, 52, 20)
  await demo.press('Go')
  await expect.poll(() => demo.text('footer')).toContain('period 2')
  await demo.press('Stop')
})

test('the Cheshire cat leaves its grin at generation 6, and a block at 7', async () => {
  const demo = await blank()
  await demo.field('Pattern').selectOption('cheshire-cat')
  await demo.click(50, 20)
  await demo.shows({ population: 18 })
  for (let step = 0; step < 6; step++) await demo.press('Step')
  await demo.shows({ generation: 6, population: 4 })
  await demo.press('Go')
  await expect.poll(() => demo.text('footer')).toContain('Still since generation 7')
  await demo.button('Go').waitFor()
})

test('"Debug" inspects a cell, prints it to the console, and edits nothing', async () => {
  const demo = await blank()
  await demo.drag(50, 20, 52, 20)
  await demo.press('Debug')
  for (const name of ['Go', 'Step', 'Clear'])
    await expect.poll(() => demo.button(name).isDisabled()).toBe(true)
  const printed = demo.page.waitForEvent('console', (message) => message.type() === 'log')
  await demo.click(51, 21)
  await demo.sees('Cell 51, 21 is dead, with 3 live neighbours. It comes alive, by birth.')
  expect((await printed).text()).toContain('cell 51, 21: state 0, live neighbours 3, fate birth')
  await demo.shows({ population: 3 })
})

test('"Colours" shows births, deaths and age, each with its legend', async () => {
  const demo = await blank()
  await demo.drag(50, 20, 52, 20)
  await demo.field('Colours').selectOption('change')
  await demo.press('Step')
  await expect
    .poll(() => demo.colours(50, 19, 2, 2))
    .toEqual([
      ['11,14,20', '34,224,90'],
      ['36,88,255', '255,255,255'],
    ])
  await expect.poll(() => demo.field('Legend').innerText()).toContain('Just died')

  await demo.field('Colours').selectOption('age')
  for (let step = 0; step < 4; step++) await demo.press('Step')
  await expect.poll(() => demo.colour(51, 19)).toBe('245,158,11')
  expect(['245,158,11', INK, PAPER]).not.toContain(await demo.colour(51, 20))
  await demo.panel('Settings')
  await demo.field('Palette').selectOption('colorblind')
  await expect.poll(() => demo.colour(51, 19)).toBe('230,159,0')
})

test('"Cell size" says what it cut off and brings it back, and a resize cuts nothing', async () => {
  const demo = await blank()
  await demo.click(2, 2)
  await demo.click(100, 40)
  await demo.field('Cell size').selectOption('40')
  await demo.sees('cut off 1 cell')
  await demo.draws(1, 2, ['.O.'], 40)
  await demo.field('Cell size').selectOption('10')
  await demo.draws(99, 40, ['.O.'])
  await demo.resize(500, 400)
  expect((await demo.pattern()).population).toBe(2)
})

test.each([
  ['torus', 3],
  ['bounded', 2],
  ['infinite', 3],
])('"Edges" %s leaves a blinker on the border with %i cells', async (edges, population) => {
  const demo = await blank()
  await demo.drag(50, 0, 52, 0)
  await demo.field('Edges').selectOption(edges)
  await demo.press('Step')
  await demo.shows({ generation: 1, population })
  expect((await demo.pattern()).grid?.topology ?? 'infinite').toBe(edges)
})

test('"Interval" and "Speed" are one setting', async () => {
  const demo = await visit()
  await demo.field('Interval').fill('500')
  await expect.poll(() => demo.field('Speed').getAttribute('aria-valuetext')).toBe('2/s')
  await demo.field('Speed').press('End')
  await expect.poll(() => demo.field('Interval').inputValue()).toBe('0')
})

test('"View" offers a small board of checkboxes, says what it cut, and can be undone', async () => {
  const demo = await visit()
  const { population } = await demo.counts()
  await demo.field('View').selectOption('checkboxes')
  await demo.press('Use a small board')
  await demo.sees(/The 32×20 board cut off \d+ cells/)
  await demo.page.keyboard.press('Control+z')
  await demo.shows({ population })

  await demo.press('Clear')
  await demo.press('Use a small board')
  for (const column of [4, 5, 6]) await demo.field(`Row 5, column ${column}`).click()
  await demo.press('Step')
  await expect.poll(() => demo.field('Row 4, column 5').isChecked()).toBe(true)
  await expect.poll(() => demo.field('Row 5, column 4').isChecked()).toBe(false)
})
