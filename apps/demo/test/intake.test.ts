import { expect, test } from 'vitest'
import { zip } from '../../../packages/engine/src/formats/test/zip'
import { serveDemo } from './demo'

const profile = serveDemo()
const visit = async () => (await profile()).visit()

/** A cell in state 1 goes to state 2, and then grows a neighbour to its right. */
const RULE =
  '@RULE Creep\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,2\n0,0,0,0,2,1\n'
const SEED = 'x = 1, y = 1, rule = Creep\nA!'
const file = (name, content) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
})

test('a rule file with an example in its description is a rule file', async () => {
  const demo = await visit()
  const described = RULE.replace('@TABLE', `Try this:\n${SEED}\n@TABLE`)
  await demo.page.locator('[type=file]').setInputFiles([file('Creep.rule', described)])
  await demo.sees('The rule is now Creep')
})

test('a rule file opens with its pattern, and travels in a save and a link', async () => {
  const demo = await visit()
  await demo.page
    .locator('[type=file]')
    .setInputFiles([file('seed.rle', SEED), file('Creep.rule', RULE)])
  await demo.shows({ generation: 0, population: 1 })
  await demo.jump(2)
  await demo.saved()
  await demo.reload()
  await demo.press('Step back')
  await demo.shows({ generation: 1, population: 1 })
  await demo.press('Share')
  await demo.sees('Link copied')
  const receiver = await (await profile()).visit(await demo.clipboard())
  await receiver.press('Step')
  await receiver.shows({ generation: 2, population: 2 })
})

test('a rule file alone sets the rule, names a mistake’s line, or opens the pattern that wanted it', async () => {
  const demo = await visit()
  await demo.choose(SEED)
  await demo.sees('open its .rule file next')
  await demo.choose(`${RULE}9,9\n`)
  await demo.sees(/line 8/i)
  await demo.choose(RULE)
  await demo.shows({ generation: 0, population: 1 })
  await demo.paste(RULE.replace('Creep', 'Crawl'))
  await demo.sees('The rule is now Crawl')
  await demo.panel('Settings')
  await demo.field('Rule').fill('Creep')
  await demo.page.keyboard.press('Enter')
  await expect.poll(async () => (await demo.pattern()).rule).toBe('Creep')
})

test('a zip opens its one pattern, or asks which', async () => {
  const demo = await visit()
  await demo.choose(zip({ 'a/seed.rle': SEED, 'Creep.rule': RULE }), 'one.zip')
  await demo.shows({ generation: 0, population: 1 })
  await demo.choose(zip({ 'a.rle': '3o!', 'b/four.cells': 'OO\nOO' }), 'two.zip')
  await demo.field('Patterns').selectOption({ label: 'b/four.cells' })
  await demo.press('Open')
  await demo.shows({ population: 4 })
  await demo.lists(['four'])
})

test('an image opens with dark for alive, and clear for dead', async () => {
  const demo = await visit()
  const png = await demo.page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4, height: 1 })
    const context = canvas.getContext('2d')!
    for (const [x, color] of ['navy', 'yellow', 'transparent', 'black'].entries()) {
      context.fillStyle = color
      context.fillRect(x, 0, 1, 1)
    }
    return canvas.toDataURL().split(',')[1]
  })
  await demo.choose(Buffer.from(png, 'base64'))
  await demo.sees('Each dark pixel')
  expect([...(await demo.pattern()).cells()]).toEqual([
    [0, 0, 1],
    [3, 0, 1],
  ])

  // A privacy mode answers with noise, which must not be taken for the image.
  await demo.page.evaluate(() => {
    OffscreenCanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) =>
      new ImageData(
        new Uint8ClampedArray(4 * width * height).map((_, at) => 97 * at),
        width,
      )
  })
  await demo.choose(Buffer.from(png, 'base64'))
  await expect.poll(() => demo.text('.overlays')).toContain('keeps pages from reading images')
})

test('a post shows in its own colours, unless the user chooses others', async () => {
  const demo = await visit()
  await demo.choose('#C [[ COLOR BACKGROUND Blue ]]\nx = 3, y = 1\n3o!')
  await expect.poll(() => demo.colour(1, 1)).toBe('0,0,255')
  await demo.field('Colours').selectOption('mono')
  await expect.poll(() => demo.colour(1, 1)).not.toBe('0,0,255')
  await demo.field('Colours').selectOption('age')
  await expect.poll(() => demo.colour(1, 1)).toBe('0,0,255')
  await demo.press('Clear')
  await expect.poll(() => demo.colour(1, 1)).not.toBe('0,0,255')
})

test('a post’s script plays, is not shown raw, and adds its cells once', async () => {
  const demo = await visit()
  await demo.choose(
    '#C A note\n#C [[ LABEL 0 -3 10 "<b>Row</b>" RLE row 3o! PASTE row 0 5 ]]\nx = 3, y = 1\n3o!',
  )
  await demo.shows({ generation: 0, population: 6 })
  await demo.page.locator('.board text', { hasText: '<b>Row</b>' }).waitFor()
  await expect.poll(() => demo.text('.life-info')).toBe('A note')
  await demo.press('Step')
  await demo.shows({ generation: 1 })
  await demo.saved()
  await demo.reload()
  await demo.shows({ generation: 1, population: 6 })
  await demo.press('Reset')
  await demo.shows({ generation: 0, population: 6 })
})
