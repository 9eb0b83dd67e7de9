import { expect, test } from 'vitest'
import { cellsOf, fixture, rle, serveDemo, type Demo } from './demo'

const profile = serveDemo()
const LINK = (await fixture('link-1.txt')).trim()
const STORED = JSON.parse(await fixture('storage-1.json'))

/** Adds records to the demo's database, and returns all that it then holds. */
const database = (demo: Demo, records = {}) =>
  demo.page.evaluate(async (records) => {
    const result = (request) =>
      new Promise<never>((resolve) => (request.onsuccess = () => resolve(request.result)))
    const db: IDBDatabase = await result(indexedDB.open('lifeboard'))
    const store = db.transaction('boards', 'readwrite').objectStore('boards')
    for (const [key, value] of Object.entries(records)) store.put(value, key)
    const [keys, values]: string[][] = await Promise.all(
      [store.getAllKeys(), store.getAll()].map(result),
    )
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]))
  }, records)

const savedPopulations = async (demo) =>
  Object.values<{ population?: number }>((await database(demo)) as never)
    .flatMap(({ population }) => population ?? [])
    .sort((a, b) => a - b)

async function drawThree(demo: Demo) {
  await demo.blank()
  await demo.drag(50, 20, 52, 20)
  await demo.shows({ population: 3 })
  await demo.saved()
  return demo
}

test('a shared link gives a clean profile the same cells, rule, grid, generation and view', async () => {
  const sender = await (await profile()).visit()
  await sender.field('Colours').selectOption('mono')
  await sender.press('Step')
  await sender.page.keyboard.press('+')
  await sender.press('Share')
  await sender.sees('Link copied')

  const receiver = await (await profile()).visit(await sender.clipboard())
  const [sent, received] = [await sender.pattern(), await receiver.pattern()]
  expect(cellsOf(received)).toEqual(cellsOf(sent))
  expect(received).toMatchObject({ rule: 'B3/S23', grid: sent.grid, generation: 1 })
  await expect.poll(async () => (await receiver.canvas()) === (await sender.canvas())).toBe(true)
})

test('a link destroys no saved work, and gives way to later work on reload', async () => {
  const demo = await drawThree(await (await profile()).visit())
  await demo.goto(LINK)
  await demo.shows({ generation: 12, population: 5 })
  await demo.reload()
  await demo.shows({ generation: 12, population: 5 })
  await demo.press('Step')
  await demo.saved()
  await demo.reload()
  await demo.shows({ generation: 13, population: 5 })

  await demo.panel('Files')
  await demo.press('Reopen Untitled')
  await demo.draws(49, 20, ['.OOO.'])
  await demo.press('Delete Glider')
  await demo.press('Delete')
  await expect.poll(() => savedPopulations(demo)).toEqual([3])
})

test('a damaged link gets a message, and harms nothing', async () => {
  const browser = await profile()
  const before = await database(await drawThree(await browser.visit()))
  const demo = await browser.visit(LINK.slice(0, -9))
  await demo.sees('This link is damaged')
  await demo.draws(49, 20, ['.OOO.'])
  await demo.goto('#board=2.AAAA')
  await demo.sees('format version 2')
  expect(await database(demo)).toEqual(before)
})

test('the board survives a reload, in one record, and goes on filling the window', async () => {
  const demo = await drawThree(await (await profile()).visit())
  await demo.field('Cell size').selectOption('5')
  await demo.press('Step')
  await demo.shows({ generation: 1 })
  await demo.saved()
  await demo.reload()
  await demo.draws(50, 19, ['.O.', '.O.', '.O.'], 5)
  expect(await demo.button('Undo').isDisabled()).toBe(true)
  await demo.field('Cell size').selectOption('10')
  await demo.click(60, 30)
  await demo.draws(59, 30, ['.O.'])
  await expect.poll(() => savedPopulations(demo)).toEqual([4])
})

test('an edit survives a reload that follows at once', async () => {
  const demo = await drawThree(await (await profile()).visit())
  await demo.reload()
  await demo.click(60, 30)
  await demo.reload()
  await demo.shows({ population: 4 })
})

test('a running board survives a crash', async () => {
  const browser = await profile()
  const demo = await browser.visit()
  await demo.open(rle('glider'))
  await demo.press('Go')
  const savedGeneration = async () =>
    Math.max(...Object.values(await database(demo)).map((record) => record['generation'] ?? 0))
  await expect.poll(savedGeneration).toBeGreaterThan(10)
  const session = await browser.context.newCDPSession(demo.page)
  const crashed = demo.page.waitForEvent('crash')
  session.send('Page.crash').catch(() => {})
  await crashed

  const { generation, population } = await (await browser.visit()).counts()
  expect(generation).toBeGreaterThan(10)
  expect(population).toBe(5)
})

test('a second tab, new or duplicated, works on a copy', async () => {
  const browser = await profile()
  const first = await drawThree(await browser.visit())
  const second = await browser.visit()
  await second.click(60, 30)
  await second.saved()

  const duplicate = await browser.tab()
  const storage = await first.page.evaluate(() => ({ ...sessionStorage }))
  await duplicate.page.addInitScript((items) => Object.assign(sessionStorage, items), storage)
  await duplicate.goto('')
  await duplicate.shows({ population: 3 })
  await duplicate.press('Clear')
  await expect.poll(() => savedPopulations(first)).toEqual([0, 3, 4])
  await first.reload()
  await first.shows({ population: 3 })
})

test('"Keep a copy" keeps the board apart from later changes', async () => {
  const demo = await drawThree(await (await profile()).visit())
  await demo.panel('Files')
  await demo.press('Keep a copy')
  await demo.sees('A copy is in the list')
  await demo.press('Clear')
  await expect.poll(() => savedPopulations(demo)).toEqual([0, 3])
})

test('watching the opening scene, in a window that grows, saves nothing', async () => {
  const demo = await (await profile({ reducedMotion: 'no-preference' })).visit()
  await demo.page.setViewportSize({ width: 1400, height: 900 })
  await demo.panel('Settings')
  await expect.poll(() => demo.field('Rows').inputValue()).toBe('80')
  await demo.press('Stop')
  expect(await demo.text('.save-status')).toBe('')
  expect(await database(demo)).toEqual({})
})

test('storage of version 1 opens, and an unknown version is left untouched', async () => {
  const demo = await (await profile()).visit()
  const future = {
    'summary:f': { version: 2, id: 'f', generation: 0, population: 1, savedAt: 9e12 },
    'board:f': { version: 2, shape: 'new' },
  }
  await database(demo, { ...STORED, ...future })
  await demo.reload()
  await demo.shows({ generation: 12, population: 5 })
  await demo.draws(3, 3, ['.O.', '..O', 'OOO'], 20)
  await demo.press('Clear')
  await demo.saved()
  await demo.panel('Files')
  await demo.sees('in an unknown format: 1 board')
  expect(await database(demo)).toMatchObject({ ...STORED, ...future })
})

test('a slow restore does not overwrite what the user has already done', async () => {
  const browser = await profile()
  const first = await drawThree(await browser.visit())
  // A transaction that stays busy makes every other tab wait.
  await first.page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const request = indexedDB.open('lifeboard')
        request.onsuccess = () => {
          const store = request.result.transaction('boards', 'readwrite').objectStore('boards')
          const hold = () => {
            if (document.title !== 'Released') store.count().onsuccess = hold
          }
          resolve(hold())
        }
      }),
  )
  const second = await browser.tab()
  await second.page.goto('')
  await second.blank()
  await second.click(60, 30)
  expect(await second.page.locator('main').getAttribute('data-ready')).toBe('false')
  await first.page.evaluate(() => (document.title = 'Released'))
  await second.page.locator('[data-ready=true]').waitFor()
  await expect.poll(() => savedPopulations(second)).toEqual([1, 3])
  await second.shows({ population: 1 })
})

test.each([
  ['full', 'IDBObjectStore', 'put', 'QuotaExceededError'],
  ['blocked', 'IDBFactory', 'open', 'SecurityError'],
])('%s storage gives a notice, and the board still works', async (state, ...fault) => {
  const browser = await profile()
  await browser.context.addInitScript(([type, method, name]) => {
    globalThis[type].prototype[method] = () => {
      throw new DOMException('', name)
    }
  }, fault)
  const demo = await (await browser.visit()).blank()
  await demo.sees(`storage is ${state}`)
  await demo.click(50, 20)
  await demo.draws(49, 20, ['.O.'])
  expect(await demo.text('.save-status')).toBe('Not saved')
})
