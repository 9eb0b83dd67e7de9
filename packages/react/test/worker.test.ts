import { createUniverse, randomSoup } from '@engine/index'
import { expect, test } from 'vitest'
import { rle } from './boards'
import { harness, showBoard, stateOf } from './page'

const open = harness()
const HEAVY = { soup: { seed: 1 }, columns: 1024, rows: 1024 }

function populationAfter(generations) {
  const universe = createUniverse({
    ...HEAVY,
    pattern: randomSoup({ width: 1024, height: 1024, seed: 1 }),
  })
  universe.step(generations)
  return universe.population
}

/** Runs in a page or a worker, and counts the modules instantiated that hold SIMD instructions. */
function countSimdModules() {
  const { Module, Instance } = WebAssembly
  const simd = new WeakSet()
  globalThis.simdModules = 0
  WebAssembly.Module = function (bytes) {
    const module = new Module(bytes)
    if (new Uint8Array(bytes).filter((byte) => byte === 0xfd).length > 15) simd.add(module)
    return module
  }
  WebAssembly.Instance = function (module, imports) {
    globalThis.simdModules += Number(simd.has(module))
    return new Instance(module, imports)
  }
}

/**
 * Runs in a page. Each reading of its clock finds that a slice has run out, as on the slowest of
 * machines. It counts the workers as they are made, since Playwright hears of them only later.
 */
function slowMachine() {
  const now = performance.now.bind(performance)
  let lostMs = 0
  Object.assign(window, { slow: true, workersMade: 0 })
  performance.now = () => now() + (lostMs += window.slow ? 7 : 0)
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args)
      window.workersMade++
    }
  }
}

const onSlowMachine = `(${countSimdModules})(); (${slowMachine})()`
const workersMade = (page) => page.evaluate(() => window.workersMade)

test('heavy work runs with SIMD in a worker, and none of it on the main thread', async () => {
  const page = await open({ beforeLoad: countSimdModules })
  await showBoard(page, HEAVY)
  await page.evaluate(() => board.step(100))
  expect((await stateOf(page)).population).toBe(populationAfter(100))
  const [worker] = page.workers()
  await worker.evaluate(countSimdModules)
  await page.evaluate(() => board.setRule('HighLife').then(() => board.step()))
  expect(await worker.evaluate(() => simdModules)).toBeGreaterThan(0)
  expect(await page.evaluate(() => simdModules)).toBe(0)
})

test(
  'as its work grows, a small board takes up SIMD in place, and then moves to a worker',
  { tags: 'smoke' },
  async () => {
    const page = await open({ beforeLoad: onSlowMachine })
    await showBoard(page, { pattern: rle('gosper-glider-gun') })
    await page.evaluate(() => board.step(30))
    expect(await page.evaluate(() => simdModules)).toBe(0)
    await page.evaluate(() => board.step(570))
    expect(await page.evaluate(() => simdModules)).toBeGreaterThan(0)
    expect(await workersMade(page)).toBe(0)
    await page.evaluate(() => board.step(1e9 - 600))
    expect(await workersMade(page)).toBe(1)
    expect(await stateOf(page)).toMatchObject({ generation: 1e9, population: 166_666_713 })
  },
)

test('a small board keeps off the worker, however slow the machine is', async () => {
  const page = await open({ beforeLoad: onSlowMachine })
  await showBoard(page, { columns: 96, rows: 96, soup: { seed: 1 } })
  await page.evaluate(async () => {
    for (let step = 0; step < 10; step++) await board.step(8)
  })
  expect((await stateOf(page)).generation).toBe(80)
  expect(await workersMade(page)).toBe(0)
})

test('a short text is read on the main thread in any format, and a file in a worker', async () => {
  const page = await open({ beforeLoad: onSlowMachine })
  await showBoard(page, {})
  await page.evaluate(() => board.load('#Life 1.06\n0 0\n1 0'))
  expect([(await stateOf(page)).population, await workersMade(page)]).toEqual([2, 0])
  await page.evaluate(async () => {
    const text = new Blob(['#Life 1.06\n0 0\n1 0\n2 0'])
    await board.load(
      await new Response(text.stream().pipeThrough(new CompressionStream('gzip'))).blob(),
    )
  })
  expect([(await stateOf(page)).population, await workersMade(page)]).toEqual([3, 1])
})

test('thirty small boards start no worker, and at full speed share a few', async () => {
  const page = await open({ beforeLoad: onSlowMachine })
  const run = (speed) =>
    page.evaluate(async (speed) => {
      const generations = []
      const boards = Array.from({ length: 30 }, (_, key) =>
        h(life.LifeBoard, {
          key,
          speed,
          pattern: window.rle('gosper-glider-gun'),
          defaultRunning: true,
          style: { width: 90 },
          onGeneration: ({ generation }) => (generations[key] = generation),
        }),
      )
      render(h('div', { style: { display: 'flex', flexWrap: 'wrap' } }, boards))
      while (generations.filter((generation) => generation > Math.min(speed, 1e6)).length < 30)
        await nextFrames()
    }, speed)
  await run(20)
  expect(await workersMade(page)).toBe(0)
  await run(Infinity)
  expect(await workersMade(page)).toBeOneOf([1, 2, 3, 4])
})

test.each([
  [
    'no worker',
    "script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'",
    { workers: 0, simd: true },
  ],
  ['no WebAssembly', "script-src 'self'; worker-src blob:", { workers: 1, simd: false }],
  ['neither', "default-src 'self'", { workers: 0, simd: false }],
  ['only Trusted Types', "require-trusted-types-for 'script'", { workers: 0, simd: true }],
])('a policy that allows %s gives the same results', async (_, policy, expected) => {
  const page = await open({ policy, beforeLoad: onSlowMachine })
  await showBoard(page, HEAVY)
  const turnsMeanwhile = await page.evaluate(async () => {
    let [turns, done] = [0, false]
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => done || port2.postMessage(++turns)
    port2.postMessage(0)
    await board.step(300)
    ;[done, window.slow] = [true, false]
    return turns
  })
  expect(turnsMeanwhile).toBeGreaterThan(10)
  expect(await stateOf(page)).toMatchObject({ population: populationAfter(300), error: null })
  await page.evaluate(
    (gun) => board.open(gun).then(() => board.step(1e9)),
    rle('gosper-glider-gun'),
  )
  expect((await stateOf(page)).population).toBe(166_666_713)
  expect({
    workers: page.workers().length,
    simd: await page.evaluate(() => simdModules > 0),
  }).toEqual(expected)
})

test('under Trusted Types, a default policy can let the worker start', async () => {
  const page = await open({
    policy: "require-trusted-types-for 'script'",
    beforeLoad: () =>
      trustedTypes.createPolicy('default', {
        createScriptURL: (url) => (url.startsWith('blob:') ? url : null),
      }),
  })
  await showBoard(page, HEAVY)
  await page.evaluate(() => board.step(10))
  expect(page.workers()).toHaveLength(1)
})

test.each([
  [
    'throws',
    () =>
      void setTimeout(() => {
        throw new Error('boom')
      }),
  ],
  ['vanishes', () => void setTimeout(close)],
])('if the worker %s, the board says so and keeps its last saved state', async (_, kill) => {
  const page = await open()
  await page.evaluate(
    (props) =>
      show({
        ...props,
        onError: (error) => (window.codes = [...(window.codes ?? []), error.code]),
      }),
    HEAVY,
  )
  await page.evaluate(() =>
    board
      .step(50)
      .then(() => board.getPattern())
      .then(board.play),
  )
  await page.workers()[0].evaluate(kill)
  await expect.poll(() => page.evaluate(() => window.codes)).toEqual(['runner-failed'])
  expect(await page.getByRole('alert').textContent()).toContain('worker died')
  await page.evaluate(() => board.step())
  const { generation, population, running } = await stateOf(page)
  expect(generation).toBeGreaterThan(50)
  expect({ population, running }).toEqual({
    population: populationAfter(generation),
    running: false,
  })
})

test('an error keeps its code and line on the way out of the worker', async () => {
  const page = await open()
  await showBoard(page, {})
  const refusal = await page.evaluate(() =>
    board
      .load(new Blob(['#C hello\nx = 1, y = 1, rule = Codd\no!', '\n'.repeat(2 ** 16)]))
      .catch((error) => [error instanceof life.LifeError, error.code, error.line]),
  )
  expect(refusal).toEqual([true, 'unsupported-rule', 2])
})

test('a large file is read in a worker, with progress', async () => {
  const page = await open()
  await showBoard(page, {})
  const { fractions, population } = await page.evaluate(async () => {
    const fractions = []
    board.subscribe(({ progress }) => progress && fractions.push(progress.fraction))
    await board.open(new Blob(['x = 0, y = 0\n', `${'o2b'.repeat(1000)}$\n`.repeat(2000), '!']))
    return { fractions, population: board.getState().population }
  })
  expect(population).toBe(2_000_000)
  expect(new Set(fractions).size).toBeGreaterThan(2)
})

test('analysis runs in a worker, which then ends', async () => {
  const page = await open()
  await showBoard(page, { pattern: rle('pulsar') })
  const started = page.waitForEvent('worker')
  expect(await page.evaluate(() => board.census())).toMatchObject([{ name: 'Pulsar', count: 1 }])
  await started
  await expect.poll(() => page.workers()).toEqual([])
})

test.each([
  ['throws', 'throw new Error("boom")'],
  ['vanishes', 'close()'],
])('if a worker %s before it is ready, the work is done without it', async (_, source) => {
  const page = await open()
  await page.evaluate((source) => {
    const RealWorker = Worker
    window.Worker = function () {
      return new RealWorker(URL.createObjectURL(new Blob([source])))
    }
  }, source)
  await showBoard(page, HEAVY)
  await page.evaluate(() => board.step(10))
  expect(await stateOf(page)).toMatchObject({ population: populationAfter(10), error: null })
})

test('a long census holds up no other board, shows its progress, and ends with its worker at Cancel', async () => {
  const page = await open()
  await page.evaluate(async (heavy) => {
    window.neighbours = Array.from({ length: 4 }, () => life.createBoard(heavy))
    await Promise.all(neighbours.map((neighbour) => neighbour.step()))
    window.board = life.createBoard({
      pattern: engine.randomSoup({ width: 600, height: 600, seed: 1 }),
    })
    render(h(life.LifeProvider, { board }, h(life.Progress)))
    window.outcome = board.census().catch((error) => error.code)
  }, HEAVY)
  await expect.poll(async () => (await stateOf(page)).progress?.fraction).toBeGreaterThan(0)
  await page.evaluate(() => Promise.all(neighbours.map((neighbour) => neighbour.step(10))))
  expect((await stateOf(page)).progress).toMatchObject({ task: 'census' })
  expect(page.workers()).toHaveLength(5)
  await page.getByRole('button', { name: 'Cancel' }).click()
  expect(await page.evaluate(() => outcome)).toBe('cancelled')
  await expect.poll(() => page.workers().length).toBe(4)
})

test.each(['step', 'clear', 'getText', 'census'])(
  'if the code for %s cannot be downloaded, it says so in plain words',
  async (command) => {
    const page = await open()
    await page.evaluate(async (needsWorker) => {
      window.board = life.createBoard({ pattern: '3o!' })
      if (needsWorker) await board.getPattern()
    }, command === 'census')
    await page.route('**/*.js', (route) => route.abort())
    const refusal = await page.evaluate(
      (command) => board[command]().catch((error) => [error.code, error.message]),
      command,
    )
    expect(refusal).toEqual([
      'runner-failed',
      expect.stringMatching(/^Part of Lifeboard could not be downloaded\. [\w ,]+\.$/),
    ])
  },
)

test('a worker is not given up because the page was busy while it started', async () => {
  const page = await open()
  await page.evaluate(async (heavy) => {
    const RealWorker = Worker
    window.Worker = function (...args) {
      setTimeout(() => {
        for (const end = Date.now() + 3500; Date.now() < end;);
      })
      return new RealWorker(...args)
    }
    window.board = life.createBoard(heavy)
    await board.step()
  }, HEAVY)
  await expect.poll(() => page.workers().length).toBe(1)
})

test('a board takes a rule table into a worker, and reads a long file of one there', async () => {
  const page = await open()
  await showBoard(page, HEAVY)
  const wire = `x = 0, y = 0, rule = WireWorld:T1024,1024\nBA1022C!${'\n'.repeat(2 ** 16)}`
  await page.evaluate((text) => board.open(text).then(() => board.step(1030)), wire)
  const heads = await page.evaluate(async () =>
    [...(await board.getPattern()).cells()].filter(([, , state]) => state === 1),
  )
  expect(heads).toEqual([[7, 0, 1]])
  await expect.poll(() => page.workers().length).toBe(1)
})
