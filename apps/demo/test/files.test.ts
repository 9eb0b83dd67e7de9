import { formatPattern, parsePattern, randomSoup } from 'lifeboard/engine'
import { GifReader } from 'omggif'
import { expect, test } from 'vitest'
import { cellsOf, rle, serveDemo } from './demo'

const profile = serveDemo()
const visit = async () => (await profile()).visit()
const blank = async () => (await visit()).blank()

test('a Gosper gun opened from an RLE file fires gliders', async () => {
  const demo = await blank()
  await demo.panel('Files')
  const chooser = demo.page.waitForEvent('filechooser')
  await demo.press('Open file')
  const buffer = Buffer.from(`x = 36, y = 9, rule = B3/S23\n${rle('gosper-glider-gun')}`)
  await (await chooser).setFiles({ name: 'gun.rle', mimeType: 'text/plain', buffer })
  await demo.shows({ generation: 0, population: 36 })
  const inkBelowTheGun = () => demo.ink(60, 48, 40, 20)
  await expect.poll(inkBelowTheGun).toBe(0)
  await demo.field('Interval').fill('10')
  await demo.press('Go')
  await expect.poll(inkBelowTheGun).toBeGreaterThanOrEqual(10)
})

test('a bad file shows its error, and leaves the board alone', async () => {
  const demo = await blank()
  await demo.drag(50, 20, 52, 20)
  await demo.draws(49, 20, ['.OOO.'])
  const [counts, canvas] = [await demo.counts(), await demo.canvas()]
  await demo.choose('x = 3, y = 1, rule = Nonesuch\n3o!')
  await expect.poll(() => demo.text('[role=alert]')).toContain('Nonesuch')
  expect(await demo.counts()).toEqual(counts)
  expect(await demo.canvas()).toBe(canvas)
})

test('a dropped file opens, and its notes are text', async () => {
  const demo = await visit()
  const dataTransfer = await demo.page.evaluateHandle(() => {
    const transfer = new DataTransfer()
    const text = '#N <b>Bold</b>\n#O A & B\n#C <img src=x>\nx = 3, y = 1\n3o!'
    transfer.items.add(new File([text], 'notes.rle'))
    return transfer
  })
  await demo.page.dispatchEvent('.board canvas', 'dragover', { dataTransfer })
  await demo.sees('Drop a pattern file')
  await demo.page.dispatchEvent('.board canvas', 'drop', { dataTransfer })
  await demo.shows({ population: 3 })
  await expect.poll(() => demo.text('.life-info')).toMatch(/<b>Bold<\/b>\s+By A & B\s+<img src=x>/)
  expect(await demo.page.locator('.life-info :is(b, img), .drop-hint').count()).toBe(0)
})

test('a paste works once, anywhere but in a text field', async () => {
  const demo = await blank()
  const paste = async (text, into) => {
    await demo.page.evaluate((text) => navigator.clipboard.writeText(text), text)
    await into.press('Control+v')
  }
  await paste('Code: Select all\nx = 2, y = 2\n2o$2o!', demo.button('Step'))
  await demo.page.getByRole('toolbar', { name: 'Placing' }).waitFor()
  await demo.click(50, 20)
  await demo.draws(50, 20, ['OO', 'OO'])

  await paste('x = 3, y = 1, rule = B36/S23\n3o!', demo.page.getByRole('application'))
  await demo.shows({ population: 3 })
  await demo.press('Undo')
  await demo.shows({ population: 4 })

  await demo.panel('Settings')
  await demo.field('Rule').clear()
  await paste('B3/S29', demo.field('Rule'))
  await expect.poll(() => demo.field('Rule').getAttribute('aria-invalid')).toBe('true')
  expect(await demo.page.getByRole('alert').count()).toBe(0)
  await demo.field('Preset').selectOption({ label: 'HighLife' })
  await expect.poll(() => demo.field('Rule').inputValue()).toBe('B36/S23')
})

test('a large file shows progress, and is downloaded since no link holds it', async () => {
  const demo = await visit()
  const soup = randomSoup({ width: 800, height: 800, seed: 1 })
  const release = await demo.holdWorkers()
  await demo.choose(formatPattern(soup))
  await demo.has('[data-state=load] progress')
  await release()
  await demo.shows({ generation: 0, population: soup.population })

  const { bytes } = await demo.download('Share')
  await demo.sees('too large for a link')
  expect(parsePattern(String(bytes)).population).toBe(soup.population)
  await demo.press('SVG')
  await demo.sees('SVG export takes up to 250,000 cells')
})

test('the board downloads in four formats', async () => {
  const demo = await visit()
  await demo.open(`#N My glider\n${rle('glider')}`)
  const extensions = { RLE: 'rle', Plaintext: 'cells', 'Life 1.06': 'lif', Macrocell: 'mc' }
  for (const [format, extension] of Object.entries(extensions)) {
    const { name, bytes } = await demo.download(format)
    expect(name).toBe(`my-glider.${extension}`)
    expect(cellsOf(parsePattern(String(bytes)))).toEqual(cellsOf(parsePattern(rle('glider'))))
  }
})

/** The cells in an exported picture, which has 16 pixels a cell and a margin of one cell. */
function pictureIn(rgba, width, height) {
  const isInk = (x, y) => rgba[4 * ((16 * y + 24) * width + 16 * x + 24)] < 128
  return Array.from({ length: height / 16 - 2 }, (_, y) =>
    Array.from({ length: width / 16 - 2 }, (_, x) => (isInk(x, y) ? 'O' : '.')).join(''),
  )
}

test.each([
  ['PNG', 'image/png'],
  ['SVG', 'image/svg+xml'],
])('the %s decodes to the cells', async (format, type) => {
  const demo = await visit()
  await demo.open('#N </title><script>&\nbo$2bo$3o!')
  const { bytes } = await demo.download(format)
  const { rgba, width, height } = await demo.page.evaluate(
    async (src) => {
      const image = Object.assign(new Image(), { src })
      await image.decode()
      const { width, height } = image
      const context = new OffscreenCanvas(width, height).getContext('2d')!
      context.drawImage(image, 0, 0)
      return { rgba: [...context.getImageData(0, 0, width, height).data], width, height }
    },
    `data:${type};base64,${bytes.toString('base64')}`,
  )
  expect(pictureIn(rgba, width, height)).toEqual(['.O.', '..O', 'OOO'])
})

test('the GIF of an oscillator is one exact period', async () => {
  const demo = await blank()
  await demo.drag(50, 20, 52, 20)
  const gif = new GifReader((await demo.download('GIF')).bytes)
  await demo.sees('one exact period of 2 generations')
  const frames = Array.from({ length: gif.numFrames() }, (_, frame) => {
    const rgba = new Uint8Array(4 * gif.width * gif.height)
    gif.decodeAndBlitFrameRGBA(frame, rgba)
    return pictureIn(rgba, gif.width, gif.height)
  })
  expect(frames).toEqual([
    ['...', 'OOO', '...'],
    ['.O.', '.O.', '.O.'],
  ])
})

test('a long GIF shows progress, leaves the page working, and can be cancelled', async () => {
  const demo = await visit()
  await demo.open('3o!')
  await demo.panel('Files')
  await demo.holdWorkers()
  const started = demo.page.waitForEvent('worker', (worker) => worker.url().includes('/assets/'))
  await demo.press('GIF')
  const worker = await started
  const ended = new Promise((resolve) => worker.on('close', resolve))
  await demo.page.getByRole('progressbar', { name: 'Making the GIF' }).waitFor()
  await demo.press('Cancel')
  await ended
  expect(await demo.page.getByText(/Making the GIF|GIF downloaded/).count()).toBe(0)
  await expect.poll(() => demo.button('GIF').isEnabled()).toBe(true)
})

test('"Copy as React" copies a snippet, or shows it if the clipboard is forbidden', async () => {
  const demo = await visit()
  await demo.open('3o!')
  await demo.panel('Files')
  await demo.press('Copy as React')
  await expect.poll(demo.clipboard).toMatch(/3o!\n`[^]*<LifeBoard pattern=\{pattern\}/)
  const snippet = await demo.clipboard()
  await demo.page.evaluate(() => {
    navigator.clipboard.write = () => Promise.reject(new DOMException('', 'NotAllowedError'))
  })
  await demo.press('Copy as React')
  await expect.poll(() => demo.field('Text to copy').inputValue()).toBe(snippet)
})

test('each refusal has its own words, which go once the action succeeds', async () => {
  const demo = await visit()
  await demo.choose('\x89PNG\r\n\x1a\n\0\0\0\rIHDR')
  const first = await demo.text('[role=alert]')
  await demo.choose('PK\x03\x04\x14\0\0\0\0\0')
  await expect.poll(() => demo.text('[role=alert]')).toMatch(/zip/i)
  expect(first).not.toMatch(/zip/i)

  await demo.open('x = 2, y = 1, rule = /2/3\nAB!')
  expect(await demo.page.getByRole('alert').count()).toBe(0)
  await demo.panel('Files')
  await demo.press('Plaintext')
  await demo.sees('only live and dead cells')
  await demo.open('3o!')
  await demo.download('Plaintext')
  await expect.poll(() => demo.page.locator('.message').count()).toBe(0)
})

test('a plaintext download keeps the grid, and a paste that drops its own says so', async () => {
  const demo = await blank()
  await demo.click(50, 20)
  const saved = parsePattern(String((await demo.download('Plaintext')).bytes))
  expect(saved).toMatchObject({ grid: { columns: 121, rows: 70 }, bounds: { x: 50, y: 20 } })
  expect(await demo.page.locator('.message').count()).toBe(0)
  await demo.paste('x = 3, y = 1, rule = B3/S23:T8,8\n3o!')
  await demo.sees('meant for its own 8×8 board')
})

test('the GIF of a selection across a joined edge is whole, and loops over one period', async () => {
  const demo = await blank()
  await demo.field('Pattern').selectOption('pulsar')
  await demo.click(115, 20)
  await demo.shows({ population: 48 })
  await demo.page.keyboard.press('Control+a')
  const gif = new GifReader((await demo.download('GIF')).bytes)
  expect([gif.numFrames(), gif.width, gif.height]).toEqual([3, 17 * 16, 17 * 16])
})

test('an empty board or selection exports no picture, and says why', async () => {
  const demo = await blank()
  await demo.panel('Files')
  await demo.press('PNG')
  await demo.sees('The board is empty')
  await demo.click(50, 20)
  await demo.shows({ population: 1 })
  await demo.press('Select')
  await demo.drag(30, 30, 35, 35)
  await demo.press('GIF')
  await demo.sees('The selection is empty')
})
