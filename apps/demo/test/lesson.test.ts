import { expect, test } from 'vitest'
import { PHONE, serveDemo } from './demo'

const profile = serveDemo()

const boardOf = (demo, name) => demo.page.getByRole('application', { name })
const remarks = (demo, words) =>
  expect.poll(() => demo.text('.lesson-end [role=status]')).toMatch(words)

async function pick(demo, name, cells, how = 'click') {
  const board = boardOf(demo, name)
  const side = (await board.boundingBox()).width / 5
  for (const [x, y] of cells)
    await board[how]({ position: { x: (x + 0.5) * side, y: (y + 0.5) * side } })
}

async function begin(options?) {
  const demo = await (await profile(options)).visit()
  await demo.panel('Analyse')
  await demo.press('Take the lesson')
  await demo.press('I’m ready')
  return demo
}

test('a guess is marked, and each cell tells why', async () => {
  const demo = await begin()
  await pick(demo, 'Your guess', [[2, 2]])
  await demo.button('Check').dblclick()
  await remarks(demo, /^Exactly right!\s*$/)
  await pick(demo, 'Now', [[1, 1]])
  await remarks(demo, /1 live neighbour, so it dies of loneliness/)

  await demo.press('Next')
  await pick(demo, 'Now', [
    [1, 1],
    [2, 1],
    [1, 2],
    [4, 4],
    [0, 0],
    [4, 4],
  ])
  await demo.press('Check')
  await remarks(demo, /3 right\s+1 missed\s+1 too many\s+.* 3 live neighbours, so it is born/)
})

test('it can be done by keyboard, and fills the screen', async () => {
  const demo = await begin()
  const type = async (keys) => {
    for (const key of keys.split(' ')) await demo.page.keyboard.press(key)
  }
  await type('Tab Enter . Tab Enter . Space Tab Enter')
  await remarks(demo, /Exactly right!/)
  await type('Enter')
  await demo.sees('Who is born?')
  await demo.press('Full screen')
  await demo.has('.lesson:fullscreen')
  await demo.press('Close the lesson')
  await demo.has('body:not(:has(:fullscreen, .lesson))')
})

test('every page fits a phone, and takes taps', async () => {
  const demo = await begin(PHONE)
  const overflow = () =>
    demo.page
      .locator('.lesson')
      .evaluate((it) => [it.scrollWidth - it.clientWidth, it.scrollHeight - it.clientHeight])
  await pick(demo, 'Your guess', [[2, 2]], 'tap')
  for (let question = 0; question < 5; question++) {
    await demo.press('Check')
    await remarks(demo, question ? /missed/ : /Exactly right!/)
    await expect.poll(() => overflow()).toEqual([0, 0])
    await demo.press('Next')
  }
  await demo.sees('It is called a glider')
  await expect.poll(() => overflow()).toEqual([0, 0])
})

test('no click, key, paste or drop in the lesson reaches the user’s board', async () => {
  const demo = await (await profile()).visit()
  await demo.open('bo$2bo$3o!')
  await demo.saved()
  const before = [await demo.canvas(), await demo.listed()]
  await demo.panel('Analyse')
  await demo.press('Take the lesson')
  await pick(demo, 'Click cells', [[0, 0]])
  await demo.paste('5o!')
  await demo.page.locator('.lesson h2').click()
  for (const key of ['g', '.', 'Control+z', 'Control+a', 'Delete', 'Control+v'])
    await demo.page.keyboard.press(key)
  await demo.page.locator('.lesson').evaluate((lesson) => {
    const dataTransfer = new DataTransfer()
    dataTransfer.setData('text/plain', '7o!')
    lesson.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
  })
  await demo.page.keyboard.press('Escape')
  await demo.has('body:not(:has(.lesson))')
  const after = await demo.listed()
  expect([await demo.canvas(), after]).toEqual(before)
  await demo.shows({ generation: 0, population: 5 })
})

test('a running board rests during the lesson, and then goes on', async () => {
  const demo = await (await profile({ reducedMotion: 'no-preference' })).visit()
  await demo.panel('Analyse')
  await demo.press('Take the lesson')
  await demo.press('I’m ready')
  await demo.frames()
  const { generation } = await demo.counts()
  await demo.press('Check')
  await demo.press('Next')
  await demo.shows({ generation })
  await demo.press('Close the lesson')
  await expect.poll(async () => (await demo.counts()).generation).toBeGreaterThan(generation)
})

test('the switch for neighbour counts zooms in until they show, and is remembered', async () => {
  const demo = await (await profile()).visit()
  await demo.panel('Analyse')
  await demo.press('Neighbour counts')
  await demo.page.locator('.board canvas').nth(1).waitFor()
  await demo.reload()
  await demo.panel('Analyse')
  await expect.poll(() => demo.button('Neighbour counts').getAttribute('aria-pressed')).toBe('true')
})
