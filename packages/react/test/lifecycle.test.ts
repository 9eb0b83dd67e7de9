import { expect, test } from 'vitest'
import { harness, showBoard, stateOf } from './page'

const open = harness()
const GLIDER = { pattern: 'bo$2bo$3o!', defaultRunning: true, speed: 60 }

/** Runs in the page, and keeps count of all that could be left behind. */
function countResources() {
  const live = {
    frames: new Set(),
    timers: new Set(),
    listeners: new Set(),
    observers: new Set(),
    workers: new Set(),
  }
  window.scheduled = 0
  window.liveCounts = () =>
    Object.fromEntries(Object.entries(live).map(([kind, all]) => [kind, all.size]))
  for (const [start, cancel, all] of [
    ['requestAnimationFrame', 'cancelAnimationFrame', live.frames],
    ['setTimeout', 'clearTimeout', live.timers],
  ]) {
    const [realStart, realCancel] = [window[start], window[cancel]]
    window[start] = (callback, ...rest) => {
      const id = realStart((...args) => (all.delete(id), callback(...args)), ...rest)
      all.add(id)
      window.scheduled++
      return id
    }
    window[cancel] = (id) => (all.delete(id), realCancel(id))
  }
  const after = (owner, method, note) => {
    const real = owner.prototype[method]
    owner.prototype[method] = function (...args) {
      note(this, ...args)
      return real.apply(this, args)
    }
  }
  after(
    EventTarget,
    'addEventListener',
    (target, type, listener) => target instanceof Worker || live.listeners.add(listener),
  )
  after(EventTarget, 'removeEventListener', (target, type, listener) =>
    live.listeners.delete(listener),
  )
  for (const Observer of [ResizeObserver, IntersectionObserver]) {
    after(Observer, 'observe', (observer) => live.observers.add(observer))
    after(Observer, 'disconnect', (observer) => live.observers.delete(observer))
  }
  after(Worker, 'postMessage', (worker) => worker.ended || live.workers.add(worker))
  after(Worker, 'terminate', (worker) => ((worker.ended = true), live.workers.delete(worker)))
}

/** Whether anything was scheduled during a third of a second. */
const isBusy = async (page) => {
  const before = await page.evaluate(() => scheduled)
  await page.waitForTimeout(300)
  return (await page.evaluate(() => scheduled)) > before
}

test('200 mounts leave no frame, timer, listener, observer or worker', async () => {
  const page = await open({ beforeLoad: countResources })
  const before = await page.evaluate(() => liveCounts())
  const most = await page.evaluate(async (props) => {
    const most = {}
    for (let mount = 0; mount < 200; mount++) {
      const heavy = mount % 40 === 0
      const shown = show({
        ...props,
        ...(heavy && { algorithm: 'hashlife' }),
        speed: mount % 3 ? 60 : 1,
      })
      // Some are unmounted at once, with their worker still starting.
      if (mount % 80 === 0 || mount % 10 === 1) await shown
      for (const [kind, count] of Object.entries(liveCounts()))
        most[kind] = Math.max(count, most[kind] ?? 0)
      render(null)
    }
    return most
  }, GLIDER)
  for (const kind of ['frames', 'listeners', 'observers', 'workers'])
    expect(most[kind]).toBeGreaterThan(before[kind])
  await expect.poll(() => page.evaluate(() => liveCounts())).toEqual(before)
  await expect.poll(() => page.workers()).toEqual([])
})

test('it rests when stopped, off screen or in a hidden tab', async () => {
  const page = await open({ beforeLoad: countResources })
  await showBoard(page, GLIDER, { height: 3000 })
  const setHidden = (hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }
  for (const change of [
    (rest) => (rest ? board.pause() : board.play()),
    (rest) => scrollTo(0, rest ? 1500 : 0),
    setHidden,
  ]) {
    await page.evaluate(change, true)
    await expect.poll(() => isBusy(page)).toBe(false)
    const { generation } = await stateOf(page)
    await page.evaluate(change, false)
    await expect.poll(async () => (await stateOf(page)).generation).toBeGreaterThan(generation)
    expect(await isBusy(page)).toBe(true)
  }
})

test.each([GLIDER, { ...GLIDER, running: true }])(
  'under reduced motion %o waits for Go',
  async (props) => {
    const page = await open({ reducedMotion: 'reduce' })
    await showBoard(page, props)
    await page.evaluate(() => nextFrames(20))
    expect(await stateOf(page)).toMatchObject({ running: false, generation: 0 })
    await page.evaluate(() => board.play())
    await expect.poll(async () => (await stateOf(page)).generation).toBeGreaterThan(0)
  },
)

test('no old frame comes back after a load, with a worker at full speed', async () => {
  const page = await open()
  await showBoard(page, {
    soup: true,
    columns: 1024,
    rows: 1024,
    defaultRunning: true,
    speed: Infinity,
  })
  await expect.poll(async () => (await stateOf(page)).generation).toBeGreaterThan(100)
  const populations = await page.evaluate(async () => {
    await board.load('2o$2o!')
    const seen = new Set([board.getState().population])
    board.subscribe(({ population }) => seen.add(population))
    await nextFrames(30)
    return [...seen]
  })
  expect(populations).toEqual([4])
})

test('a board that is only looked at draws, pans and zooms with nothing more to load', async () => {
  const page = await open()
  const requests = []
  page.on('request', (request) => requests.push(request.url()))
  await page.evaluate(async () => {
    window.board = life.createBoard({ pattern: `${'8o$'.repeat(8)}!` })
    render(h(life.LifeProvider, { board }, h(life.LifeBoard)))
    await nextFrames()
    board.setCamera({ x: 40, zoom: 0.5 })
  })
  await expect.poll(() => page.evaluate(() => colorOf(3, 3))).toEqual([0, 0, 0])
  expect(requests).toEqual([])
  await page.evaluate(() => board.step())
  expect(requests.join()).toMatch(/full/)
  expect(requests.join()).not.toMatch(/pool|formats|look/i)
})
