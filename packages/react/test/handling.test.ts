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

test('the tools load when a board is first pointed at, and no drag is lost meanwhile', async () => {
  const held = []
  const page = await openBoard((route) => held.push(route))
  expect(held).toEqual([])
  await dragCells(page, [0, 0], [2, 0])
  await page.evaluate(() => board.setTool('select'))
  await dragCells(page, [5, 5], [7, 8])
  await held[0].continue()
  await expect.poll(() => cellsIn(page)).toHaveLength(3)
  expect((await stateOf(page)).selection).toEqual({ x: 5, y: 5, width: 3, height: 4 })
  expect(await colorAt(page, 6, 6)).not.toEqual(WHITE)
})

test('if they cannot, a drag says so, but a passing pointer does not', async () => {
  const page = await openBoard((route) => route.abort())
  await Promise.all([page.waitForEvent('requestfailed'), hoverCell(page, 0, 0)])
  await page.evaluate(() => nextFrames())
  expect((await stateOf(page)).error).toBe(null)
  await dragCells(page, [0, 0], [2, 0])
  expect(await page.getByRole('alert').textContent()).toContain('could not be downloaded')
})
