import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { preview } from 'vite'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { buildElement } from '../../../scripts/buildElement'
import { launchChromium } from '../../../scripts/chromium'
import { zip } from '../../engine/src/formats/test/zip'

const GLIDER = 'bo$2bo$3o!'
const named = (name) => `#N ${name}\nx = 3, y = 3\n${GLIDER}\n`
const FILES = {
  'plain.rle': named('Plain'),
  // The server would have the browser unpack a .gz.
  'packed.gzip': gzipSync(named('Packed')),
  'zipped.zip': zip({ 'a.rle': named('Zipped') }),
  'old.rle': Buffer.from(named('Café'), 'latin1'),
  'wide.rle': Buffer.from(`\ufeff${named('Wide')}`, 'utf16le'),
  'picture.png': Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1'),
}

const folder = mkdtempSync(join(tmpdir(), 'lifeboard-element-'))
let browser, site, cdn
beforeAll(async () => {
  await buildElement(folder)
  for (const [name, bytes] of Object.entries(FILES)) writeFileSync(join(folder, name), bytes)
  const serve = () =>
    preview({
      configFile: false,
      appType: 'mpa',
      logLevel: 'error',
      build: { outDir: folder },
      preview: { host: '127.0.0.1', port: 0, cors: true },
    })
  ;[browser, site, cdn] = await Promise.all([launchChromium(), serve(), serve()])
})
afterAll(async () => {
  await Promise.all([browser, site, cdn].map((each) => each?.close()))
  rmSync(folder, { recursive: true })
})

const script = (query = '') =>
  `<script type="module" src="${cdn.resolvedUrls.local[0]}element.js${query}"></script>`

/** Opens a page whose script comes from another origin. Any uncaught error there fails the test. */
async function open(body, head = script()) {
  writeFileSync(join(folder, 'index.html'), `<!doctype html><meta charset="utf-8">${head}${body}`)
  const page = await browser.newPage({ viewport: { width: 900, height: 700 } })
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  onTestFinished(async () => {
    await page.close()
    expect(errors).toEqual([])
  })
  await page.goto(site.resolvedUrls.local[0])
  return page
}

const change = (page, action, value?) => page.locator('life-player').evaluate(action, value)
const set = (page, name, value = '') =>
  change(page, (player, pair) => player.setAttribute(...pair), [name, value])
const button = (page, name) => page.getByRole('button', { name, exact: true })
const shows = (page, text) => page.getByText(text).first().waitFor()

test('a player names in the console what it cannot play', async () => {
  const page = await open(`<life-player>${GLIDER}</life-player>`)
  await shows(page, 'Population 5')
  const said = []
  page.on('console', (message) => said.push(message.text()))
  await change(page, (player, text) => (player.textContent = text), `${GLIDER} [[ THEME Nope ]]`)
  await expect.poll(() => said).toContain("Not played from the pattern's script: THEME as written.")
})

test('a player runs, and its controls work', async () => {
  const page = await open(`<life-player autoplay speed="20">${GLIDER}</life-player>`)
  await shows(page, /Generation \d\d/)
  await button(page, 'Stop').click()
  await button(page, 'Reset').click()
  await shows(page, 'Generation 0')
  await button(page, 'Step').click()
  await page.keyboard.press('.')
  await shows(page, 'Generation 2')
  const speed = page.getByRole('slider', { name: 'Speed' })
  await speed.press('ArrowRight')
  await expect.poll(() => speed.getAttribute('aria-valuetext')).toMatch(/^30/)
  await button(page, 'Full screen').click()
  await page.locator('.life-player:fullscreen').waitFor()
})

test('it follows its attributes and its text, and keeps a drawing meanwhile', async () => {
  const page = await open('<life-player>2o$2o!</life-player>')
  await shows(page, 'Population 4')
  await set(page, 'editable')
  await button(page, 'Undo').waitFor()
  await page.locator('canvas').click({ position: { x: 30, y: 30 } })
  await shows(page, 'Population 5')
  await set(page, 'speed', '60')
  await shows(page, /^60/)
  await change(page, async (player) => {
    document.body.appendChild(document.createElement('div')).append(player)
    await new Promise(requestAnimationFrame)
  })
  await shows(page, 'Population 5')

  await set(page, 'autoplay')
  await shows(page, 'Population 4')
  await change(page, (player) => player.removeAttribute('autoplay'))
  await button(page, 'Go').waitFor()
  await change(page, (player) => (player.firstChild.data = '7o!'))
  await shows(page, 'Population 7')
  await set(page, 'src', 'plain.rle')
  await shows(page, 'Plain')
  await change(page, (player) => player.removeAttribute('src'))
  await shows(page, 'Population 7')
})

test.each([
  ['speed', 'fast', /speed.*fast/],
  ['topology', 'cube', /topology.*cube/],
  ['rule', 'B9/S', /B9/],
])('a bad %s is told, at first or later', async (name, value, message) => {
  for (const early of [true, false]) {
    const page = await open(`<life-player ${early ? `${name}="${value}"` : ''}>3o!</life-player>`)
    if (!early) await shows(page, 'Population 3').then(() => set(page, name, value))
    expect(await page.getByRole('alert').textContent()).toMatch(message)
  }
})

test.each([
  ['indented', '\n    !Name: Glider\n    .O.\n    ..O\n    OOO\n  '],
  ['with breaks', '#N Glider<br>x = 3, y = 3<br>bo$2bo$3o!'],
  ['with breaks and ends of lines', '!Name: Glider<br>\n.O.<br>\n..O<br>\nOOO'],
  ['in paragraphs', '<p>#N Glider</p><p>bo$2bo$3o!</p>'],
])('it reads a text that is %s', async (_, text) => {
  const page = await open(`<life-player autoplay speed="60" stop-at="8">${text}</life-player>`)
  for (const words of ['Generation 8', 'Population 5']) await shows(page, words)
  expect(await page.locator('.life-info').textContent()).toBe('Glider')
})

test('src is any file, and the worker starts although its code is from another origin', async () => {
  const page = await open('<life-player autoplay src="plain.rle"></life-player>')
  await shows(page, 'Plain')
  await shows(page, /Generation [1-9]/)
  const worker = page.waitForEvent('worker')
  const names = {
    'packed.gzip': 'Packed',
    'zipped.zip': 'Zipped',
    'old.rle': 'Café',
    'wide.rle': 'Wide',
  }
  for (const [file, name] of Object.entries(names)) {
    await set(page, 'src', file)
    await shows(page, name)
  }
  await worker
})

test('a file that fails says why, and the next one loads', async () => {
  const page = await open('<life-player src="<b>gone.rle"></life-player>')
  await shows(page, '“<b>gone.rle” could not be loaded. The server answered 404.')
  await set(page, 'src', 'picture.png')
  await shows(page, 'The file is a PNG image, not a pattern.')
  await page.route('**/cut.rle', (route) => route.abort())
  await set(page, 'src', 'cut.rle')
  await shows(page, 'The server could not be reached')
  await set(page, 'src', 'plain.rle')
  await shows(page, 'Plain')
  expect(await page.getByRole('alert').count()).toBe(0)
})

test('a player that leaves the page lets go of its worker, and runs again when it comes back', async () => {
  const page = await open(
    '<life-player autoplay>x = 4, y = 3, rule = WireWorld\n.2C$B2.C$.AC!</life-player>',
    script('?version=1'),
  )
  await shows(page, /Generation [1-9]/)
  expect(page.workers()).toHaveLength(1)
  await change(page, (player) => (window.player = player).remove())
  await expect.poll(() => page.workers()).toEqual([])
  await page.evaluate(() => document.body.append(player))
  await shows(page, /Generation [1-9]/)
})

test('the script may come twice, and before the text is parsed', async () => {
  const page = await open('', script() + script('?again'))
  // A second version has a second core.
  await page.evaluate(async () => {
    const core = performance.getEntriesByType('resource').find(({ name }) => /core-/.test(name))
    await new Function('url', 'return import(url)')(`${core.name}?again`)
    document.open()
    document.write('<life-player autoplay>#N Late\nbo$2b')
    await new Promise((resolve) => setTimeout(resolve, 200))
    document.write('o$3o!</life-player>')
    document.close()
  })
  for (const words of ['Population 5', /Generation \d\d/]) await shows(page, words)
  expect(await page.getByRole('alert').count()).toBe(0)
})

test("the page's CSS cannot reach in, but its variables, scheme and size do", async () => {
  const page = await open(`<life-player>${named('Glider')}</life-player>`)
  await shows(page, 'Glider')
  const player = page.locator('life-player')
  expect((await player.boundingBox()).width).toBe(600)
  const before = await player.screenshot()
  await page.addStyleTag({
    content: `body { font: italic 40px/3 serif; color: red; letter-spacing: 4px; text-align: right; text-transform: uppercase; white-space: pre }
      div, button, canvas, svg, .life-button { display: none !important }`,
  })
  expect((await player.screenshot()).equals(before)).toBe(true)

  await page.addStyleTag({
    content:
      ':root { color-scheme: dark; --life-background: #010203 } life-player { width: 2000px; height: 300px }',
  })
  const inside = page.locator('.life-player')
  expect(await inside.boundingBox()).toMatchObject({ width: 884, height: 300 })
  expect(await inside.evaluate((each) => getComputedStyle(each).color)).toBe('rgb(255, 255, 255)')
  const corner = (canvas) => [...canvas.getContext('2d').getImageData(5, 5, 1, 1).data]
  await expect.poll(() => page.locator('canvas').evaluate(corner)).toEqual([1, 2, 3, 255])
})

test('it is styled and runs under a strict Content-Security-Policy', async () => {
  const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self' ${cdn.resolvedUrls.local[0]}">`
  const page = await open(
    '<life-player autoplay src="zipped.zip"></life-player>',
    policy + script(),
  )
  for (const words of ['Zipped', /Generation [1-9]/]) await shows(page, words)
  expect((await page.locator('.life-player').boundingBox()).width).toBe(600)
})

test.each([
  ['display: grid; width: 350px', 350],
  ['display: grid; grid-template-columns: 1fr 1fr; width: 700px', 350],
  ['display: flex; width: 350px', 350],
  ['float: left', 600],
])('in a parent with %s, a player is %d px wide', async (style, width) => {
  const page = await open(`<div style="${style}"><life-player>3o!</life-player></div>`)
  expect((await page.locator('.life-player').boundingBox()).width).toBe(width)
})

test('a backdrop fills its positioned parent, moves, and follows its attributes', async () => {
  const page = await open(
    '<header style="position: relative; height: 300px"><life-backdrop text="Ada"></life-backdrop></header>',
  )
  const canvas = page.locator('canvas')
  const picture = () => canvas.evaluate((each) => each.toDataURL())
  await expect.poll(() => canvas.boundingBox()).toEqual(await page.locator('header').boundingBox())
  const pictures = new Set()
  await expect.poll(async () => pictures.add(await picture()).size).toBeGreaterThan(4)

  const complaint = page.waitForEvent('console', (message) => /speed/.test(message.text()))
  await page.locator('life-backdrop').evaluate((each) => each.setAttribute('speed', '999'))
  expect((await complaint).text()).toContain('from 0 to 120')
})
