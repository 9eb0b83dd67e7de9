import { expect, test } from 'vitest'
import { cellsIn, dragCells, harness, hoverCell, stateOf, WHITE } from './page'

const open = harness()

/** Shows a board that has been given no command. */
async function openBoard(route) {
  const page = await open()
  await page.route(/\/full-/, route)
  await page.evaluate(() => {
    window.board = life.createBoard()
    render(h(life.LifeProvider, { board }, h(life.LifeBoard)))
    return nextFrames(3)
  })
  return page
}

test('a line that is drawn before the full part has arrived keeps its turn', async () => {
  const held = []
  const page = await openBoard((route) => held.push(route))
  await dragCells(page, [0, 0], [2, 0])
  await page.evaluate(() => void board.step())
  await expect.poll(() => held.length).toBe(1)
  await held[0].continue()
  expect(await cellsIn(page)).toEqual([
    [1, -1],
    [1, 0],
    [1, 1],
  ])
})

test('pointing and selecting fetch nothing', async () => {
  const held = []
  const page = await openBoard((route) => held.push(route))
  await page.evaluate(() => board.setTool('select'))
  await dragCells(page, [5, 5], [7, 8])
  await expect.poll(() => page.evaluate(() => colorOf(6, 6))).not.toEqual(WHITE)
  expect(held).toEqual([])
  expect((await stateOf(page)).selection).toEqual({ x: 5, y: 5, width: 3, height: 4 })
})

test('if the full part cannot be fetched, a drag says so, but a passing pointer does not', async () => {
  const page = await openBoard((route) => route.abort())
  await hoverCell(page, 0, 0)
  await page.evaluate(() => nextFrames())
  expect((await stateOf(page)).error).toBe(null)
  await dragCells(page, [0, 0], [2, 0])
  expect(await page.getByRole('alert').textContent()).toContain('could not be downloaded')
})
