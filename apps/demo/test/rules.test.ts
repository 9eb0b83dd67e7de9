import { rulePresets } from 'lifeboard/catalog'
import { expect, test } from 'vitest'
import { serveDemo } from './demo'

const profile = serveDemo()

test('each family in the rule list has an example that runs', async () => {
  const demo = await (await profile()).visit()
  await demo.panel('Settings')
  for (const { rule } of rulePresets) {
    await demo.field('Preset').selectOption(rule)
    await expect.poll(() => demo.field('Rule').inputValue()).toBe(rule)
    await demo.press('Show an example')
    await expect.poll(async () => (await demo.counts()).generation).toBeGreaterThan(0)
    await demo.press('Stop')
    expect(await demo.page.getByRole('alert').allInnerTexts(), rule).toEqual([])
    expect(await demo.page.locator('footer').evaluate((bar) => bar.scrollWidth), rule).toBe(1280)
    await demo.press('Clear')
    await demo.shows({ population: 0 })
  }
})

test('any state is drawn, and marks are kept in a download', async () => {
  const demo = await (await (await profile()).visit()).blank()
  await demo.panel('Settings')
  await demo.field('Preset').selectOption('LifeHistory')
  await demo.field('State').selectOption('4')
  await demo.click(10, 10)
  await demo.shows({ population: 1 })
  await demo.saved()
  await demo.reload()
  expect(String((await demo.download('RLE')).bytes)).toMatch(/rule = LifeHistory.*\nD!/)
})

test('the chart counts marks, and a wall that kills', async () => {
  const demo = await (await profile()).visit()
  await demo.choose('x = 8, y = 8, rule = LifeHistory\n.A$2.A$3A3$3.5F!')
  await demo.shows({ population: 10 })
  await demo.jump(60)
  await demo.shows({ population: 20 })
  await demo.panel('Analyse')
  const chart = demo.page.getByRole('img', { name: 'generations 0 to 60' })
  await expect.poll(() => chart.getAttribute('aria-label')).toContain('peaking at 20 cells')
})

test('an open panel hides none of Debug’s explanation', async () => {
  const demo = await (await (await profile()).visit()).blank()
  await demo.panel('Settings')
  await demo.field('Preset').selectOption('WireWorld')
  await demo.press('Debug')
  for (const row of [5, 50]) {
    await demo.click(10, row)
    await demo.sees('A head becomes a tail')
    const [card, panel] = await Promise.all(
      ['.debug', '.panel'].map((selector) => demo.page.locator(selector).boundingBox()),
    )
    expect(card.x).toBeGreaterThan(0)
    expect(card.x + card.width).toBeLessThan(panel.x)
  }
})

test('a rule that kills the board offers an example, and Randomise follows the settings', async () => {
  const demo = await (await profile()).visit()
  await demo.open('3o!')
  await demo.panel('Settings')
  await demo.press('Survives with 2 neighbours')
  await demo.sees('This rule kills the present board at once, and every soup')
  for (const count of [4, 5]) await demo.press(`Survives with ${count} neighbours`)
  await expect.poll(() => demo.field('Rule').inputValue()).toBe('B3/S345')
  await demo.sees('This rule kills the present board at once.')
  await demo.press('Show an example')
  await expect.poll(async () => (await demo.counts()).generation).toBeGreaterThan(0)
  await expect.poll(() => demo.page.getByText('kills the present board').count()).toBe(0)
  await demo.press('Stop')

  await demo.field('Density').fill('95')
  await demo.field('Soup size').selectOption('16')
  await demo.field('Soup symmetry').selectOption('mirror-x')
  await demo.press('Randomise')
  await demo.shows({ generation: 0 })
  const soup = await demo.pattern()
  const cells = [...soup.cells()].map(([x, y]) => [x - soup.bounds.x, y])
  expect(soup.bounds).toMatchObject({ width: 16, height: 16 })
  expect(cells.length).toBeGreaterThan(200)
  expect(cells.map(([x, y]) => `${15 - x},${y}`).sort()).toEqual(cells.map(String).sort())
})
