import { expect, test } from 'vitest'
import { fixture, PHONE, rle, serveDemo, type Demo } from './demo'

const profile = serveDemo()
const visit = async (options?) => (await profile(options)).visit()

const [UPRIGHT, SIDEWAYS] = [PHONE.viewport, { width: 740, height: 360 }]
const zoom = (demo: Demo) => demo.field('Cell size').inputValue()

test('turning a phone lays the opening scene out anew, but never changes a drawing', async () => {
  const demo = await visit(PHONE)
  await demo.resize(SIDEWAYS.width, SIDEWAYS.height)
  await expect.poll(() => demo.size()).toBe('74×28')
  await demo.resize(UPRIGHT.width, UPRIGHT.height)
  await expect.poll(() => demo.size()).toBe('36×59')
  await demo.press('Menu')

  await demo.blank()
  await demo.field('Pattern').selectOption('pulsar')
  await demo.twice('tap', await demo.spot(30, 5))
  await demo.press('Step')
  await demo.resize(SIDEWAYS.width, SIDEWAYS.height)
  await demo.jump(300)
  await demo.shows({ population: 48 })
  await demo.saved()
  await demo.reload()
  await expect.poll(() => demo.size()).toBe('36×59')
  await expect.poll(() => demo.button('Fill the window').isEnabled()).toBe(true)
  await demo.resize(UPRIGHT.width, UPRIGHT.height)
  await expect.poll(() => zoom(demo)).toBe('10')
  await demo.press('Reset')
  await demo.shows({ generation: 0, population: 48 })
})

test('"Fill the window" is offered whenever the board does not fill it', async () => {
  const demo = await (await visit()).blank()
  await demo.click(60, 35)
  await demo.panel('Settings')
  const offered = () => demo.button('Fill the window').isEnabled()
  await expect.poll(() => offered()).toBe(false)
  for (const [unfill, size] of [
    [
      () =>
        demo
          .field('Edges')
          .selectOption('sphere')
          .then(() => demo.field('Edges').selectOption('torus')),
      '121×70',
    ],
    [() => demo.page.setViewportSize({ width: 1300, height: 800 }), '123×70'],
  ] as const) {
    await unfill()
    await expect.poll(offered).toBe(true)
    await demo.press('Fill the window')
    await expect.poll(() => demo.size()).toBe(size)
    await expect.poll(async () => [await offered(), await zoom(demo)]).toEqual([false, '10'])
  }
  await demo.field('Cell size').selectOption('20')
  await expect.poll(() => demo.size()).toBe('61×35')
  await demo.shows({ population: 1 })
})

test('there are ways back from a billion generations away', async () => {
  const demo = await (await visit()).blank()
  await demo.open(rle('gosper-glider-gun'))
  for (const back of ['Origin', 'Reset']) {
    await demo.jump(1e9)
    await demo.press('Fit')
    await expect.poll(async () => Number(await zoom(demo))).toBeLessThan(1e-5)
    await demo.press(back)
    await expect.poll(() => zoom(demo)).toBe('10')
    await expect.poll(() => demo.ink(40, 28, 40, 14)).toBeGreaterThan(30)
  }
  await demo.press('Follow')
  await demo.page.mouse.move(300, 300)
  await demo.page.mouse.wheel(0, -100)
  await expect.poll(() => demo.button('Follow').getAttribute('aria-pressed')).toBe('false')
})

test('a pattern opens beside the panel', async () => {
  const demo = await (await visit()).blank()
  await demo.panel('Files')
  await demo.open('70o!')
  await expect.poll(() => demo.ink(0, 30, 83, 10)).toBe(70)
})

test('a link shows a phone the sender’s region, with no welcome', async () => {
  const sender = await (await visit()).blank()
  await sender.open('o99bo!')
  await sender.press('Share')
  await sender.sees('Link copied')
  for (const link of [await sender.clipboard(), (await fixture('link-1-view.txt')).trim()]) {
    const receiver = await (await profile(PHONE)).visit(link)
    await receiver.shows({ population: 2 })
    expect(await receiver.field('Welcome').count()).toBe(0)
    await receiver.panel('Settings')
    expect(Number(await zoom(receiver))).toBeCloseTo(360 / 121, 1)
  }
})

test('on a phone, opening a board closes the panel, and a pattern can be pasted by touch', async () => {
  const demo = await visit({ ...PHONE, viewport: SIDEWAYS })
  const panel = demo.page.locator('.panel')
  await demo.panel('Files')
  await demo.open('3o!')
  await panel.waitFor({ state: 'hidden' })

  await demo.page.evaluate(
    () => void (navigator.clipboard.readText = () => Promise.reject(new Error())),
  )
  await demo.panel('Files')
  await demo.press('Paste a pattern')
  await demo.field('Pattern to paste').fill('2o$2o!')
  await demo.sees('Tap to place')
  await demo.page.touchscreen.tap(...(await demo.spot(5, 5)))
  await demo.shows({ population: 7 })
})
