import { readFile } from 'node:fs/promises'
import { finish } from '@engine/pattern'
import { createHunter } from '@engine/search'
import axe from 'axe-core'
import { csvParse } from 'd3-dsv'
import { searchedSoup } from 'lifeboard/search'
import { expect, test } from 'vitest'
import { fixture, PHONE, serveDemo, type Demo } from './demo'
import { drawThree } from './storage'

const profile = serveDemo()
const STORED = JSON.parse(await fixture('hunts-1.json'))
const KEY = 'hunt.1 D8_1 B3/S23'

/** Adds records to the hunts' database, and returns all that it then holds. */
const database = (demo: Demo, records = {}) =>
  demo.page.evaluate(async (records) => {
    const result = (request) =>
      new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result)))
    const opening = indexedDB.open('lifeboard-hunts')
    opening.onupgradeneeded = () => opening.result.createObjectStore('hunts')
    const db: IDBDatabase = await result(opening)
    const store = db.transaction('hunts', 'readwrite').objectStore('hunts')
    for (const [key, value] of Object.entries(records)) store.put(value, key)
    const [keys, values]: never[][] = await Promise.all(
      [store.getAllKeys(), store.getAll()].map(result),
    )
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]))
  }, records)

async function enter(demo: Demo, records?) {
  if (records) await database(demo, records)
  await demo.panel('Analyse')
  await demo.press('Hunt in random soups')
  await demo.has('.hunt-figures')
  return demo
}

const visit = async (records?, options?) => enter(await (await profile(options)).visit(), records)

const figure = async (demo: Demo, at) =>
  parseFloat((await demo.page.locator('.hunt-figures dd').nth(at).innerText()).replaceAll(',', ''))
const soups = (demo: Demo) => expect.poll(() => figure(demo, 0), { timeout: 60_000 })
const row = (demo: Demo, name) => demo.page.locator('.hunt-list').getByRole('button', { name })
const rows = (demo: Demo, filter = '') =>
  expect.poll(async () =>
    (await demo.page.locator(`.hunt-list button${filter}`).allInnerTexts()).map((text) =>
      text.replace(/\s+/g, ' '),
    ),
  )
const searchers = (demo: Demo) =>
  expect.poll(async () => {
    const workers = demo.page.workers()
    const names = await Promise.all(workers.map((each) => each.evaluate('name').catch(() => '')))
    return workers.filter((_, at) => names[at] === 'lifeboard-search').length
  })

/** The stored hunt must be just what one search of its soups gives. */
async function expectExact(demo: Demo) {
  const { haul, ...source } = (await database(demo))[KEY]
  expect(haul).toEqual(finish(createHunter(source).haul(0, haul.soups)))
}

test('a hunt shows its rate and finds, goes on behind a closed panel, and pauses', async () => {
  const demo = await visit()
  await demo.press('Start hunting')
  await rows(demo).toContainEqual(expect.stringMatching(/^Block xs4_33 /))
  await expect.poll(() => figure(demo, 1)).toBeGreaterThan(0)
  await demo.has('.hunt-list .picture path')
  await demo.press('Close the panel')
  await demo.has('nav [data-hunting=true]')
  await searchers(demo).toBeGreaterThan(0)
  await demo.panel('Analyse')
  await demo.press('Pause the hunt')
  await searchers(demo).toBe(0)
  await demo.press('Back to Analyse')
  await demo.has('.hunt-offer:focus')
})

test('a hunt of storage version 1 opens whole, in each of its lists and as CSV', async () => {
  const demo = await visit(STORED)
  await soups(demo).toBe(8)
  await rows(demo).toContain('Beehive xs6_696 56')
  await rows(demo, '[data-rarest=true]').toEqual([
    'Ship xs6_356 Rarest 4',
    '14-cell still life xs14_wggca52z2521 Rarest 4',
  ])
  await demo.field('Show').selectOption('rarest')
  await rows(demo).toMatchObject({ 1: 'Ship xs6_356 Rarest 4', 7: 'Block xs4_33 72' })
  await demo.field('Show').selectOption('moving')
  await rows(demo).toEqual(['Blinker xp2_7 44'])
  await demo.field('Show').selectOption('longest')
  await rows(demo).toMatchObject({ 0: 'Soup 6 Settles after 496 generations' })

  const [file] = await Promise.all([
    demo.page.waitForEvent('download'),
    demo.press('Download the table'),
  ])
  expect(file.suggestedFilename()).toBe('hunt-b3-s23-d8-1.csv')
  const table = csvParse(await readFile(await file.path(), 'utf8'))
  expect(table).toHaveLength(8)
  expect(Object.values(table[1]).join()).toBe(
    'xs6_696,Beehive,56,3 5 6,8,B3/S23,D8_1,lifeboard_fixture_',
  )
})

test('a find opens its soup, which goes on to make it, and the drawing is kept', async () => {
  const demo = await drawThree(await (await profile()).visit())
  await enter(demo, STORED)
  await row(demo, 'Tub').click()
  const { population } = searchedSoup({ ...STORED[KEY], soup: 2 })
  await demo.shows({ generation: 0, population })
  await demo.sees('Tub is among its ash.')
  await demo.jump(25)
  await demo.shows({ population: 4 })
  await demo.panel('Files')
  await demo.page.getByRole('button', { name: /^Reopen/ }).click()
  await demo.shows({ generation: 0, population: 3 })
})

test('a find that forms far from its soup is marked, in view, and can be watched', async () => {
  // This soup's one ship is 90 cells to the right of it.
  const objects = [{ apgcode: 'xs6_356', name: 'Ship', count: 1, samples: [125] }]
  const hunt = { ...STORED[KEY], symmetry: 'C1', haul: { ...STORED[KEY].haul, objects } }
  const demo = await visit({ 'hunt.1 C1 B3/S23': hunt }, PHONE)
  async function marksInView() {
    const mark = await demo.page.locator('.find-mark').boundingBox()
    return mark.x > 0 && mark.x + mark.width < PHONE.viewport.width
  }
  await row(demo, 'Ship').click()
  await demo.sees('Ship forms by generation 1,414')
  await expect.poll(marksInView).toBe(true)
  await demo.press('Watch it form')
  await expect.poll(async () => (await demo.counts()).generation).toBeGreaterThan(1414)
  await expect.poll(marksInView).toBe(true)
  await demo.press('Clear')
  await demo.has('main:not(:has(.find-mark, .find-bar))')
})

test('a double click starts a hunt, and does not pause it again', async () => {
  const demo = await visit()
  await demo.page.locator('.hunt-controls .primary').dblclick()
  await soups(demo).toBeGreaterThan(0)
  await demo.button('Pause the hunt').waitFor()
})

test('across a reload, no soup is skipped or counted twice', async () => {
  const demo = await visit(STORED)
  await demo.press('Go on hunting')
  await expect.poll(async () => (await database(demo))[KEY].haul.soups).toBeGreaterThan(8)
  await demo.reload()
  const reached = (await database(demo))[KEY].haul.soups
  await enter(demo)
  await soups(demo).toBe(reached)
  await demo.press('Go on hunting')
  await soups(demo).toBeGreaterThan(reached)
  await demo.press('Pause the hunt')
  await expectExact(demo)
})

test('of two tabs on one hunt, the one behind pauses, and no soup is counted twice', async () => {
  const { visit } = await profile()
  const [behind, ahead] = [await enter(await visit(), STORED), await enter(await visit())]
  const release = await behind.holdWorkers()
  await behind.press('Go on hunting')
  await searchers(behind).toBeGreaterThan(0)
  await ahead.press('Go on hunting')
  await soups(ahead).toBeGreaterThan(200)
  await ahead.press('Pause the hunt')
  const reached = (await database(ahead))[KEY].haul.soups
  await release()
  await behind.sees('Another tab is further on')
  await soups(behind).toBe(reached)
  await searchers(behind).toBe(0)
  await expectExact(behind)
})

test('another rule has its own hunt, a mistake is explained, and only Delete loses one', async () => {
  const demo = await visit(STORED)
  await demo.field('Rule to hunt').fill('WireWorld')
  await demo.sees('A census needs two states')
  await demo.has('.hunt-controls .primary[aria-disabled=true]')
  await demo.field('Rule to hunt').fill('23/36')
  // The click both applies the rule and starts its hunt.
  await demo.page.locator('.hunt-controls .primary').click()
  await soups(demo).toBeGreaterThan(0)
  await expect.poll(() => demo.field('Your hunts').inputValue()).toBe('B36/S23 D8_1')
  await demo.field('Your hunts').selectOption('B3/S23 D8_1')
  await rows(demo).toContain('Beehive xs6_696 56')
  await searchers(demo).toBe(0)

  const keys = () => expect.poll(async () => Object.keys(await database(demo)))
  await demo.press('Delete this hunt')
  await demo.press('Keep')
  await keys().toContain(KEY)
  await demo.press('Delete this hunt')
  await demo.press('Delete')
  await soups(demo).toBe(0)
  await keys().toEqual(['hunt.1 D8_1 B36/S23', 'last.1'])
})

test('a hunt that storage refuses says so, and lasts for the visit', async () => {
  const { context, visit } = await profile()
  await context.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError')
    }
  })
  const demo = await enter(await visit())
  await demo.press('Start hunting')
  await demo.sees('This browser will not save the hunt')
  await soups(demo).toBeGreaterThan(0)
  await demo.field('Symmetry of soups').selectOption('C4_4')
  await soups(demo).toBe(0)
  await demo.field('Symmetry of soups').selectOption('C1')
  await soups(demo).toBeGreaterThan(0)
})

test('a worker that fails pauses the hunt, with a message', async () => {
  const demo = await visit(STORED)
  const [worker] = await Promise.all([
    demo.page.waitForEvent('worker', async (each) => (await each.evaluate('name')) !== 'lifeboard'),
    demo.press('Go on hunting'),
  ])
  await worker.evaluate("reportError('Broken')")
  await demo.sees('A worker of the search failed')
  await demo.button('Go on hunting').waitFor()
})

test.each(['light', 'dark'])(
  'on a small phone in %s, long lists fit, make few rows, and pass axe',
  async (colorScheme) => {
    const objects = Array.from({ length: 5000 }, (_, at) => ({
      apgcode: `xp2_${(2 ** 50 + at).toString(32).repeat(4)}`,
      count: at < 2 ? 1_234_567 : 1,
      samples: [at],
    }))
    const haul = { ...STORED[KEY].haul, objects, unsettled: [3], unsettledCount: 1500 }
    const demo = await visit(
      { ...STORED, [KEY]: { ...STORED[KEY], haul } },
      { ...PHONE, colorScheme, viewport: { width: 320, height: 640 } },
    )
    const body = demo.page.locator('.panel-body')
    await demo.has('.hunt-list [data-rarest=true]')
    await demo.page.evaluate(axe.source)
    const faults = async () =>
      (await demo.page.evaluate<axe.AxeResults>('axe.run()')).violations.map(({ id }) => id)
    await expect.poll(faults).toEqual([])
    await expect.poll(() => body.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0)
    await body.evaluate((each) => each.scrollTo(0, each.scrollHeight))
    await rows(demo).toContainEqual(expect.stringContaining(objects[4999].apgcode))
    await expect.poll(() => demo.page.locator('.hunt-list li').count()).toBeLessThan(40)
    await demo.field('Show').selectOption('unsettled')
    await row(demo, 'Soup 3 Did not settle').click()
    await demo.has('main:not(:has(.panel))')
  },
)
