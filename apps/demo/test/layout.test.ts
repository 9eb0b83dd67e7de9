import axe from 'axe-core'
import { expect, onTestFinished, test } from 'vitest'
import { PAPER, PHONE, serveDemo, type Demo } from './demo'

const profile = serveDemo()
const visit = async (options?) => (await profile(options)).visit()

/** Each section, with the last thing to arrive in it. */
const LOADED = {
  Library: '[aria-label="Open Copperhead"]',
  Settings: '.panel .life-field',
  Analyse: '.life-chart [aria-label*=peaking]',
  Files: '.saved',
}
const NAMES =
  'Go,Step,Clear,Pattern,Speed,Interval,Colours,Cell size,Edges,Debug,View,Undo,Redo,Step back,Reset,Fit,Rule,Go to generation'

/** Calls the check on each thing that the page can show. */
async function tour(demo: Demo, check: () => Promise<void>) {
  await check()
  await demo.open('#N Name\n#C Comment\n3o!')
  await demo.press('Select')
  await demo.choose('x = 1, y = 1, rule = Nonesuch\no!')
  await demo.page.getByRole('alert').waitFor()
  await demo.saved()
  await check()
  await demo.press('Dismiss')
  for (const section of Object.keys(LOADED)) {
    await demo.panel(section)
    await demo.has(LOADED[section])
    await check()
  }
  await demo.press('?')
  await check()
  await demo.press('Close the shortcuts')
  await demo.panel('Settings')
  await demo.field('View').selectOption('checkboxes')
  await demo.press('Settings')
  await check()
  await demo.press('Use a small board')
  await demo.page.getByRole('grid').waitFor()
  await check()
}

test.each([
  ['light', {}],
  ['dark', {}],
  ['dark', PHONE],
])('axe finds nothing in %s %j', async (colorScheme, device) => {
  const demo = await visit({ colorScheme, ...device })
  await demo.page.evaluate(axe.source)
  await tour(demo, async () => {
    const { violations } = await demo.page.evaluate<axe.AxeResults>(
      "axe.run({ resultTypes: ['violations'] })",
    )
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary])).toEqual(
      [],
    )
  })
})

const scrollsSideways = (demo: Demo) =>
  demo.page.evaluate(() =>
    [...document.querySelectorAll('html, header, footer, .panel-body, dialog')]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.tagName + element.className),
  )

/** Words that do not fit in their list box, button or bar. */
const cutShort = (demo: Demo) =>
  demo.page
    .locator('select, button, label, footer > *, h3, h4')
    .filter({ visible: true })
    .evaluateAll((elements) =>
      elements.flatMap((element) => {
        if (!(element instanceof HTMLSelectElement))
          return element.scrollWidth > element.clientWidth + 1 ? [element.textContent] : []
        const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } =
          getComputedStyle(element)
        const ruler = new OffscreenCanvas(1, 1).getContext('2d')!
        ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`
        const { text } = element.selectedOptions[0]
        const room = element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)
        return ruler.measureText(text).width > room + 1 ? [text] : []
      }),
    )

/** Elements whose middle is covered, or out of sight. */
const hidden = (demo: Demo, selector) =>
  demo.page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      const onTop = document.elementFromPoint(x + width / 2, y + height / 2)
      return element.contains(onTop) ? [] : [element.textContent]
    }),
  )

test.each([
  [280, 600],
  [360, 740],
  [667, 320],
  [750, 342],
])('at %i×%i, targets are 44 px, everything fits, and a tap draws', async (width, height) => {
  const demo = await visit({ ...PHONE, viewport: { width, height } })
  expect(await demo.page.getByRole('alert').count()).toBe(0)
  expect((await demo.counts()).population).toBeGreaterThan(0)
  await demo.press('Clear')
  await demo.page.touchscreen.tap(...(await demo.spot(10, 2)))
  await demo.shows({ population: 1 })
  await tour(demo, async () => {
    const cramped = await demo.page
      .locator('button, select, summary, input')
      .filter({ visible: true })
      .evaluateAll((controls) =>
        controls
          .filter((control) => {
            const { width, height, left, right } = control.getBoundingClientRect()
            return width < 44 || height < 44 || left < 0 || right > innerWidth
          })
          .map((control) => control.outerHTML),
      )
    expect(cramped).toEqual([])
    await expect.poll(() => scrollsSideways(demo)).toEqual([])
    await expect.poll(() => cutShort(demo)).toEqual([])
    for (const body of await demo.page.locator('.panel-body').all())
      expect((await body.boundingBox())!.height).toBeGreaterThan(200)
  })

  await demo.panel('Files')
  await demo.choose('x = 1, y = 1, rule = Nonesuch\no!')
  await demo.page.getByRole('alert').waitFor()
  await expect.poll(() => hidden(demo, '[role=alert], .panel nav button')).toEqual([])
  await demo.press('Dismiss')
  await demo.press('Share')
  await demo.has('.message')
  await expect.poll(() => hidden(demo, '.message, .panel nav button')).toEqual([])

  const files = [...'abcdefghijkl'].map((name) => ({
    name,
    mimeType: '',
    buffer: Buffer.from('o!'),
  }))
  await demo.page.locator('[type=file]').setInputFiles(files)
  await demo.has('.choice')
  await expect.poll(() => hidden(demo, '.choice button')).toEqual([])
})

test.each([false, true])(
  'each control appears once at every width (touch: %s)',
  async (hasTouch) => {
    const demo = await visit({ hasTouch })
    await demo.field('Pattern').selectOption('mwss')
    await demo.panel('Settings')
    await demo.field('Colours').selectOption('change')
    await demo.field('Palette').selectOption('colorblind')
    for (const width of [280, 356, 520, 580, 719, 720, 880, 1060, 1270, 1340, 1400, 1500, 1920]) {
      await demo.resize(width, 740)
      await expect.poll(() => scrollsSideways(demo), { message: `at ${width}` }).toEqual([])
      await expect.poll(() => cutShort(demo), { message: `at ${width}` }).toEqual([])
      const tree = await demo.page.locator('body').ariaSnapshot()
      const odd = NAMES.split(',').filter((name) => tree.split(` "${name}"`).length !== 2)
      expect(odd, `at ${width}`).toEqual([])
    }
  },
)

const boxesOf = (demo: Demo, selector) =>
  demo.page.locator(selector).evaluateAll((elements) =>
    elements.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      return `${element.tagName} ${element.className}: ${[x, y, width, height].map(Math.round)}`
    }),
  )

test(
  'no font moves the bars, the header’s controls or a phone’s panel',
  { tags: 'smoke' },
  async () => {
    const demo = await visit()
    await demo.open('3o!')
    await demo.saved()
    await demo.panel('Analyse')
    const style = await demo.page.addStyleTag({ content: ':root {}' })
    // Spacing stands in for fonts, which differ from machine to machine.
    const spaceLetters = (pixels) =>
      style.evaluate((style, pixels) => {
        style.textContent = `* { letter-spacing: ${pixels}px !important }`
      }, pixels)
    for (const [width, height, panel] of [
      [280, 600, '.panel, .panel-body'],
      [667, 320, '.panel, .panel-body'],
      [880, 740],
      [1270, 740],
      [1500, 740],
    ] as const) {
      await demo.resize(width, height)
      const parts = `header, header > *, footer, .dock, nav, nav > *, ${panel ?? '.stage'}`
      await spaceLetters(-3)
      const narrow = await boxesOf(demo, parts)
      await spaceLetters(2)
      expect(await boxesOf(demo, parts), `at ${width}`).toEqual(narrow)
      const status = (await demo.page.locator('.save-status').boundingBox())!
      expect(status.x + status.width, `at ${width}`).toBeLessThan(width)
    }
  },
)

test('nothing in the panel moves when the chart arrives', async () => {
  const demo = await visit()
  await demo.press('Step')
  await demo.shows({ generation: 1 })
  const release = await demo.holdWorkers()
  await demo.panel('Analyse')
  const before = await boxesOf(demo, '.panel, .panel button')
  await release()
  await demo.has('[aria-label^="Chart of generations 0 to 1,"]')
  expect(await boxesOf(demo, '.panel, .panel button')).toEqual(before)
})

test('the board keeps its size as panels and notices come and go', async () => {
  const demo = await visit({ viewport: { width: 1920, height: 1080 } })
  await tour(demo, async () => {
    const box = await demo.page.locator('.stage').boundingBox()
    expect(box).toEqual({ x: 0, y: 68, width: 1850, height: 980 })
  })
})

test('the theme follows the system until it is switched, and a tooltip names an icon', async () => {
  const demo = await visit({ colorScheme: 'dark' })
  await expect.poll(() => demo.colour(1, 1)).toBe('14,16,22')
  await demo.panel('Settings')
  await demo.field('Theme').selectOption('light')
  await expect.poll(() => demo.colour(1, 1)).toBe(PAPER)
  await demo.reload()
  await expect.poll(() => demo.colour(1, 1)).toBe(PAPER)
  await demo.button('Step').hover()
  await demo.sees('Step one generation')
})

test('the built site works under any base path', async () => {
  const browser = await profile()
  const strays: string[] = []
  await browser.context.route(/^http/, async (route) => {
    const url = route.request().url()
    if (!url.includes('/some/path/')) strays.push(url)
    await route.fulfill({ response: await route.fetch({ url: url.replace('/some/path/', '/') }) })
  })
  onTestFinished(() => browser.context.unrouteAll({ behavior: 'ignoreErrors' }))
  const demo = await browser.visit('some/path/')
  await demo.open('3o!')
  expect((await demo.download('PNG')).name).toBe('pattern.png')
  await demo.panel('Analyse')
  await demo.press('Step')
  await demo.has('[aria-label^="Chart of generations 0 to 1,"]')
  await demo.press('Share')
  await expect.poll(demo.clipboard).toContain('/some/path/#board=1.')
  expect(strays).toEqual([])
})
