import { expect, test } from 'vitest'
import { formatPattern, randomSoup } from 'lifeboard/engine'
import { cellsOf, fixture, rle, serveDemo } from './demo'
import { database, drawThree, holdStorage, savedPopulations, showEarlier } from './storage'

const profile = serveDemo()
const LINK = (await fixture('link-1.txt')).trim()
const STORED = JSON.parse(await fixture('storage-1.json'))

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
  await demo.lists(['Untitled'])
})

test('a link that is pasted on the page opens, and is still there after a reload', async () => {
  const demo = await drawThree(await (await profile()).visit())
  await demo.paste(`https://example.org/life/${LINK.slice(0, -9)}`)
  await demo.sees('This link is damaged')
  await demo.paste(`https://example.org/life/${LINK}\n`)
  await demo.shows({ generation: 12, population: 5 })
  await demo.reload()
  await demo.shows({ generation: 12, population: 5 })
  await demo.lists(['Untitled'])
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
  await expect.poll(() => demo.button('Undo').isDisabled()).toBe(true)
  await demo.press('Reset')
  await demo.field('Cell size').selectOption('10')
  await demo.click(60, 30)
  await demo.draws(59, 30, ['.O.'])
  await expect.poll(() => savedPopulations(demo)).toEqual([4])
})

// A browser may drop a write that is under way when its page goes, so until that ends, leaving asks first.
test('an edit is stored with no delay, and survives a reload', { tags: 'smoke' }, async () => {
  const demo = await drawThree(await (await profile()).visit())
  await demo.reload()
  await demo.page.evaluate('window.setTimeout = () => 0')
  await demo.click(60, 30)
  await expect.poll(() => savedPopulations(demo)).toContain(4)
  await demo.reload()
  await demo.shows({ population: 4 })
})

test.each(['B3/S23', 'WireWorld'])('the first save under %s needs no download', async (rule) => {
  const browser = await profile()
  const demo = await browser.visit()
  await demo.open(`x = 3, y = 1, rule = ${rule}\n3o!`)
  await demo.saved()
  await demo.reload()
  await demo.shows({ population: 3 })
  await demo.page.waitForLoadState('networkidle')
  await browser.context.setOffline(true)
  await demo.press('Randomise')
  await expect.poll(async () => (await demo.counts()).population).not.toBe(3)
  await demo.saved()
  expect(await savedPopulations(demo)).toContain((await demo.counts()).population)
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

test('a second tab, new or duplicated, adds versions, and each tab keeps to its own', async () => {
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
  await duplicate.drag(60, 30, 61, 30)
  await expect.poll(() => savedPopulations(first)).toEqual([5])
  await first.reload()
  await first.shows({ population: 3 })
  await first.lists(['Untitled'])
  await showEarlier(first, 'Untitled', [4, 3])
})

test('"Keep a copy" keeps the board apart from later changes', async () => {
  const demo = await drawThree(await (await profile()).visit())
  await demo.panel('Files')
  await demo.button('Keep a copy').dblclick()
  await demo.sees('A copy is in the list')
  await demo.lists(['Untitled', 'Untitled copy'])
  await demo.click(60, 30)
  await expect.poll(() => savedPopulations(demo)).toEqual([3, 4])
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

test(
  'storage of version 1 opens, and an unknown version is left untouched',
  { tags: 'smoke' },
  async () => {
    const demo = await (await profile()).visit()
    const future = {
      'summary:f': { version: 2, id: 'f', generation: 0, population: 1, savedAt: 9e12 },
      'board:f': { version: 2, shape: 'new' },
    }
    await database(demo, { ...STORED, ...future })
    await demo.reload()
    await demo.shows({ generation: 12, population: 5 })
    await demo.draws(18, 10, ['.O.', '..O', 'OOO'], 20)
    await expect.poll(() => demo.size()).toBe('30×20')
    await demo.panel('Files')
    await demo.sees('in an unknown format: 1 board')
    await demo.page.locator('.saved .thumbnail :is(path, span)').waitFor()
    await demo.press('Clear')
    await demo.saved()
    expect(await database(demo)).toMatchObject({ ...STORED, ...future })
  },
)

test('a stored run opens with its start, and is listed with its stored thumbnail', async () => {
  const demo = await (await profile()).visit()
  await database(demo, JSON.parse(await fixture('storage-1-run.json')))
  await demo.reload()
  await demo.shows({ generation: 1, population: 0 })
  await demo.panel('Files')
  const thumbnail = await demo.page.locator('.saved .thumbnail span').getAttribute('style')
  expect(decodeURIComponent(thumbnail!)).toContain('M1 1h2v1h-2z')
  await demo.press('Step back')
  await demo.shows({ generation: 0, population: 2 })
})

test('a board of version 1 goes on under its name, beside a tab of that release', async () => {
  const demo = await (await profile()).visit()
  const old = JSON.parse(await fixture('storage-1-run.json'))
  await database(demo, old)
  await demo.reload()
  await demo.page.mouse.click(600, 400)
  await demo.shows({ population: 1 })
  await demo.saved()
  expect(await database(demo)).toMatchObject(old)

  // The old tab saves another drawing over its record, and says so as it always has.
  await database(demo, {
    'summary:3-4': { ...old['summary:3-4'], generation: 12, population: 5, savedAt: 9e12 },
    'board:3-4': STORED['board:1-2'],
  })
  await demo.page.evaluate(() => new BroadcastChannel('lifeboard').postMessage(null))
  await showEarlier(demo, 'Pair', [1, 2])
  await demo.lists(['Pair'])
  await demo.press('Reopen Pair')
  await demo.shows({ generation: 12, population: 5 })
  await demo.delete('Pair')
  await expect.poll(() => database(demo)).toEqual({})
})

test('a draft of version 1 opens in its tab, and goes on in the board that it came from', async () => {
  const demo = await (await profile()).visit()
  for (const name of ['storage-1-run.json', 'storage-1-draft.json'])
    await database(demo, JSON.parse(await fixture(name)))
  const memory = { id: '5-6', handedOver: true, own: ['3-4'], draftId: '5-6' }
  await demo.page.addInitScript((memory) => {
    sessionStorage.setItem('lifeboard.tab.1', JSON.stringify(memory))
  }, memory)
  await demo.reload()
  await demo.shows({ generation: 0, population: 2 })
  await demo.page.mouse.click(600, 450)
  await demo.shows({ population: 3 })
  await demo.saved()
  await demo.lists(['Pair'])
  expect(await savedPopulations(demo)).toEqual([3])
})

test('storage of version 2 opens, with its name, run, colours and earlier version', async () => {
  const demo = await (await profile()).visit()
  await database(demo, JSON.parse(await fixture('storage-2.json')))
  await demo.reload()
  await demo.shows({ generation: 1, population: 0 })
  await expect.poll(() => demo.field('Colours').inputValue()).toBe('change')
  await expect.poll(() => demo.size()).toBe('30×20')
  await demo.press('Step back')
  await demo.shows({ generation: 0, population: 2 })
  await demo.lists(['Pair'])
  await (await showEarlier(demo, 'Pair', [4])).click()
  await demo.shows({ generation: 0, population: 4 })
})

test('a drawing can be opened again after a cell size has cut it, or a rule file has come', async () => {
  const demo = await (await (await profile()).visit()).blank()
  await demo.drag(5, 20, 105, 20)
  await demo.shows({ population: 101 })
  await demo.choose('@RULE Creep\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n')
  await demo.sees('The rule is now Creep')
  await demo.field('Cell size').selectOption('40')
  await expect.poll(async () => (await demo.counts()).population).toBeLessThan(101)
  await (await showEarlier(demo, 'Untitled', [101, 101])).last().click()
  await demo.shows({ population: 101 })
  expect((await demo.pattern()).rule).toBe('B3/S23')
})

test('naming a draft with the name that it has keeps it, and Escape does not', async () => {
  const demo = await (await profile()).visit()
  await demo.open('3o!', 'row.rle')
  await demo.lists(['row'])
  await demo.press('Rename row')
  await demo.page.keyboard.press('Escape')
  await demo.sees('not kept until')
  await demo.rename('row', 'row')
  await demo.button('Reopen row').waitFor()
  await demo.open('#N Block\n2o$2o!')
  await demo.lists(['Block', 'row'])
})

test('of 1,000 boards, only those near the screen are in the page, and the last can be reached', async () => {
  const demo = await (await profile()).visit()
  const boards = Array.from({ length: 1000 }, (_, at) => [
    [`summary:${at}`, { ...STORED['summary:1-2'], id: `${at}`, name: `No. ${at}`, savedAt: at }],
    [`board:${at}`, STORED['board:1-2']],
  ])
  await database(demo, Object.fromEntries(boards.flat()))
  await demo.reload()
  await expect.poll(() => demo.listed()).toContain('No. 999')
  expect((await demo.listed()).length).toBeLessThan(25)
  const panel = demo.page.locator('.panel-body')
  // These have no stored thumbnail, so each row draws its own.
  await demo.page.locator('.saved .thumbnail path').first().waitFor()
  await panel.evaluate((panel) => panel.scrollTo(0, panel.scrollHeight))
  await expect.poll(() => demo.listed()).toContain('No. 0')
  expect((await demo.listed()).length).toBeLessThan(25)
})

test('a slow restore does not overwrite what the user has already done', async () => {
  const browser = await profile()
  const first = await drawThree(await browser.visit())
  const release = await holdStorage(first)
  const second = await browser.tab()
  await second.page.goto('')
  await second.blank()
  await second.click(60, 30)
  expect(await second.page.locator('main').getAttribute('data-ready')).toBe('false')
  await release()
  await second.ready()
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

test('whatever replaces a drawing keeps it, and leaves no empty or untouched board behind', async () => {
  const demo = await (await profile()).visit()
  const ways = [
    () => demo.open('5o!'),
    () => demo.panel('Library').then(() => demo.press('Open Pulsar')),
    () => demo.press('Randomise'),
    () => demo.paste('x = 6, y = 1, rule = B36/S23\n6o!'),
    () => demo.press('See what five cells can do'),
    () => demo.press('Clear'),
  ]
  for (const replace of ways) {
    await demo.press('Clear')
    await demo.press('Origin')
    await demo.drag(50, 20, 52, 20)
    await demo.shows({ population: 3 })
    await replace()
    await expect.poll(async () => (await demo.counts()).population).not.toBe(3)
  }
  await demo.lists([
    'Untitled 6',
    'Untitled 5',
    'Untitled 4',
    'Untitled 3',
    'Untitled 2',
    'Untitled',
  ])
  await demo.press('Undo')
  await demo.click(60, 30)
  await expect.poll(() => savedPopulations(demo)).toEqual([3, 3, 3, 3, 3, 4])
})

test('a drawing that has died out goes back after a reload, and survives the next drawing', async () => {
  const demo = await (await (await profile()).visit()).blank()
  await demo.drag(50, 20, 51, 20)
  await demo.press('Go')
  await demo.sees('Died out')
  await demo.saved()
  await demo.reload()
  await demo.shows({ population: 0 })
  await demo.press('Reset')
  await demo.draws(49, 20, ['.OO.'])
  await demo.press('Step')
  await demo.shows({ generation: 1 })
  await demo.saved()
  await demo.click(60, 30)
  await demo.lists(['Untitled'])
  await (await showEarlier(demo, 'Untitled', [2])).click()
  await demo.draws(49, 20, ['.OO.'])
  await demo.reload()
  await demo.draws(49, 20, ['.OO.'])
})

test('a board takes its file’s name, can be renamed, and gives that to downloads and links', async () => {
  const demo = await (await profile()).visit()
  await demo.open('3o!', 'my blinker.rle.gz')
  await demo.lists(['my blinker'])
  await demo.rename('my blinker', '<b>Né</b>')
  await demo.lists(['<b>Né</b>'])
  const { name, bytes } = await demo.download('RLE')
  expect([name, String(bytes)]).toEqual(['b-né-b.rle', expect.stringContaining('#N <b>Né</b>')])

  await demo.open('#N Block\n2o$2o!')
  await demo.lists(['Block', '<b>Né</b>'])
  await demo.press('Reopen <b>Né</b>')
  await demo.lists(['<b>Né</b>'])
  await demo.reload()
  await demo.panel('Files')
  await expect.poll(() => demo.text('[aria-current] h4')).toBe('<b>Né</b>')
  await expect.poll(() => demo.page.locator('.saved .thumbnail span').count()).toBe(1)
})

test('a stroke on a large soup is saved in time, or leaving is warned of', async () => {
  const demo = await (await profile()).visit()
  const soup = randomSoup({ width: 512, height: 512, seed: 1 })
  await demo.open(formatPattern(soup))
  await demo.saved()
  await demo.press('Erase')
  await demo.drag(50, 30, 70, 30)
  await demo.page.waitForFunction(
    (before) => !document.querySelector('footer')!.innerText.includes(before),
    soup.population.toLocaleString('en-US'),
  )
  const warns = () =>
    demo.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))
  await expect.poll(warns).toBe(false)
  const { population } = await demo.counts()
  await demo.reload()
  await demo.shows({ population })
})

test('leaving is warned of while a drawing cannot be saved', async () => {
  const demo = await drawThree(await (await profile()).visit())
  await demo.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError')
    }
  })
  await demo.click(60, 30)
  await demo.sees('Not saved')
  // It reloads, since Chromium may crash if a page is closed under such a dialog.
  const [dialog, reloaded] = [demo.page.waitForEvent('dialog'), demo.reload()]
  expect((await dialog).type()).toBe('beforeunload')
  await (await dialog).accept()
  await reloaded
})

test('a tab follows what another does to its record, and asks that storage last', async () => {
  const browser = await profile()
  await browser.context.addInitScript(() => {
    if (navigator.storage) navigator.storage.persist = async () => !(document.title = 'Asked')
  })
  const first = await drawThree(await browser.visit())
  const second = await browser.visit()
  await expect.poll(() => first.page.title()).toBe('Asked')
  await second.panel('Files')
  await second.sees('The browser may remove them')
  await second.rename('Untitled', 'Row')
  await first.lists(['Row'])
  await second.delete('Row')
  await expect.poll(() => first.text('.save-status')).toBe('Not saved')
  await first.click(60, 30)
  await second.lists(['Row'])
})

test('a save of the view undoes no rename or delete that its tab has yet to hear of', async () => {
  const browser = await profile()
  await browser.context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}))
  const first = await drawThree(await browser.visit())
  const second = await browser.visit()
  const stored = async () =>
    Object.values<{ name?: string; colorMode?: string }>(await database(second))
  await second.rename('Untitled', 'Row')
  await second.lists(['Row'])
  await first.field('Colours').selectOption('age')
  await expect.poll(stored).toContainEqual(expect.objectContaining({ colorMode: 'age' }))
  await first.lists(['Row'])

  await first.saved()
  await second.delete('Row')
  await second.lists([])
  await first.field('Colours').selectOption('change')
  await expect.poll(() => first.text('.save-status')).toBe('Not saved')
  expect(await stored()).not.toContainEqual(expect.objectContaining({ colorMode: 'change' }))
  expect(await savedPopulations(second)).toEqual([])
})

test('a save that fails leaves the cells and the head as they were', async () => {
  const demo = await drawThree(await (await profile()).visit())
  const before = await database(demo)
  await demo.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (value, key) {
      const request = put.call(this, value, key)
      if (String(key).startsWith('head:')) this.transaction.abort()
      return request
    }
  })
  await demo.press('Step')
  await demo.sees('Not saved')
  expect(await database(demo)).toEqual(before)
})

test('slow storage misses no change of view, and gives no two boards one name', async () => {
  const demo = await (await profile()).visit()
  let release = await holdStorage(demo)
  await demo.open('3o!')
  await demo.field('Colours').selectOption('change')
  await release()
  await demo.saved()
  expect(Object.values(await database(demo))).toContainEqual(
    expect.objectContaining({ colorMode: 'change' }),
  )

  await demo.blank()
  await demo.saved()
  release = await holdStorage(demo)
  for (const row of [10, 20, 30]) {
    await demo.blank()
    await demo.press('Origin')
    await demo.drag(50, row, 54, row)
    await demo.shows({ population: 5 })
  }
  await release()
  await expect
    .poll(async () => (await demo.listed()).sort())
    .toEqual(['Untitled', 'Untitled 2', 'Untitled 3'])
})

test('speed, halting and view are remembered', async () => {
  const demo = await (await profile()).visit()
  await demo.panel('Settings')
  await demo.field('Speed').press('End')
  await demo.field('Halt by itself').selectOption('never')
  await demo.field('View').selectOption('checkboxes')
  await demo.reload()
  await demo.panel('Settings')
  const fields = ['Interval', 'Halt by itself', 'View'].map(demo.field)
  await expect
    .poll(() => Promise.all(fields.map((field) => field.inputValue())))
    .toEqual(['0', 'never', 'checkboxes'])
})
