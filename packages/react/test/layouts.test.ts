import { expect, test } from 'vitest'
import { cellsIn, clickCell, harness, showBoard, stateOf, typist } from './page'

const open = harness()

test('letter shortcuts follow the Latin letter typed, or else the place of the key', async () => {
  const page = await open()
  const type = await typist(page)
  await showBoard(page, { history: true })
  await clickCell(page, 0, 0)
  const populationAfter = async (...stroke) => (await type(...stroke), (await cellsIn(page)).length)

  const undoAndRedo = {
    Russian: ['Control+я KeyZ', 'Control+Shift+Я KeyZ'],
    'Greek, on a Mac': ['Meta+ζ KeyZ', 'Meta+Shift+ζ KeyZ'],
    Hebrew: ['Control+ז KeyZ', 'Control+ט KeyY'],
    Hindi: ['Control+ॆ KeyZ', 'Control+ब KeyY'],
    Arabic: ['Control+ئ KeyZ', 'Control+Shift+~ KeyZ 90'],
    AZERTY: ['Control+z KeyW 90', 'Control+Shift+Z KeyW 90'],
    German: ['Control+z KeyY 90', 'Control+y KeyZ 89'],
    Dvorak: ['Control+z Slash 90', 'Control+y KeyT 89'],
    'Caps Lock': ['Control+Я KeyZ', 'Control+Shift+я KeyZ'],
  }
  for (const [layout, [undo, redo]] of Object.entries(undoAndRedo))
    expect([await populationAfter(undo), await populationAfter(redo)], layout).toEqual([0, 1])
  // AZERTY, Dvorak and Bépo have these where a US keyboard has its Z.
  for (const other of ['Control+w KeyZ 87', 'Control+; KeyZ 186', 'Control+à KeyZ'])
    expect(await populationAfter(other), other).toBe(1)

  await page.evaluate(() => board.setBrush(engine.parsePattern('3o!')))
  await type('к KeyR')
  await expect.poll(() => stateOf(page)).toMatchObject({ brush: { bounds: { height: 3 } } })
})

test("useBoardKeys takes them too, but leaves the copying of the page's text alone", async () => {
  const page = await open()
  const type = await typist(page)
  await page.evaluate(() => {
    const Keys = () => (life.useBoardKeys(), h('p', null, 'Words'))
    addEventListener('keydown', (event) => (window.last = event))
    return show({ pattern: '3o!' }, {}, h(Keys))
  })
  await type('Control+ф KeyA')
  expect((await stateOf(page)).selection).toMatchObject({ width: 3 })
  await page.evaluate(() => getSelection().selectAllChildren(document.querySelector('p')))
  await type('Control+с KeyC')
  expect(await page.evaluate(() => last.defaultPrevented)).toBe(false)
})
