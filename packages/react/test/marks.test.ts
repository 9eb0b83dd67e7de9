import { expect, test } from 'vitest'
import { colorAt, harness, hoverCell, showBoard, stateOf, WHITE } from './page'

const open = harness()
const REGION = { x: 0, y: 0, width: 2, height: 2 }

test('marks are fetched when there is one to draw, and shown as they arrive', async () => {
  const page = await open()
  const held = []
  await page.route(/drawMarks/, (route) => held.push(route))
  await showBoard(page, {})
  expect(held).toEqual([])
  await page.evaluate((region) => board.select(region), REGION)
  await expect.poll(() => held.length).toBe(1)
  await held[0].continue()
  await expect.poll(() => colorAt(page, 0, 0)).not.toEqual(WHITE)
})

test('if they cannot be, a selection says so, but a passing pointer does not', async () => {
  const page = await open()
  await page.route(/drawMarks/, (route) => route.abort())
  await showBoard(page, {})
  await Promise.all([page.waitForEvent('requestfailed'), hoverCell(page, 0, 0)])
  await page.evaluate(() => drawn())
  expect((await stateOf(page)).error).toBe(null)
  await page.evaluate((region) => board.select(region), REGION)
  expect(await page.getByRole('alert').textContent()).toContain('could not be downloaded')
})
