import { expect, test } from 'vitest'
import { cellsIn, colorAt, dragCells, harness, hoverCell, stateOf, WHITE } from './page'

const open = harness()

/** Shows a board that has been given no command. */
async function openBoard(route) {
  const page = await open()
  await page.route(/handling/, route)
  await page.evaluate(() => {
    window.board = life.createBoard()
    render(h(life.LifeProvider, { board }, h(life.LifeBoard)))
    return nextFrames(3)
  })
  return page
}

test('a line waits for none of the code that a pointer fetches, and so keeps its turn', async () => {
  const page = await openBoard(() => {})
  await dragCells(page, [0, 0], [2, 0])
  await page.evaluate(() => board.step())
  expect(await cellsIn(page)).toEqual([
    [1, -1],
    [1, 0],
    [1, 1],
  ])
})

test('selecting loads when a board is first pointed at, and no drag is lost meanwhile', async () => {
  const held = []
  const page = await openBoard((route) => held.push(route))
  expect(held).toEqual([])
  await page.evaluate(() => board.setTool('select'))
  await dragCells(page, [5, 5], [7, 8])
  await held[0].continue()
  await expect.poll(() => colorAt(page, 6, 6)).not.toEqual(WHITE)
  expect((await stateOf(page)).selection).toEqual({ x: 5, y: 5, width: 3, height: 4 })
})

test('if it cannot, a drag says so, but a passing pointer does not', async () => {
  const page = await openBoard((route) => route.abort())
  await Promise.all([page.waitForEvent('requestfailed'), hoverCell(page, 0, 0)])
  await page.evaluate(() => nextFrames())
  expect((await stateOf(page)).error).toBe(null)
  await page.evaluate(() => board.setTool('select'))
  await dragCells(page, [0, 0], [2, 0])
  expect(await page.getByRole('alert').textContent()).toContain('could not be downloaded')
})
