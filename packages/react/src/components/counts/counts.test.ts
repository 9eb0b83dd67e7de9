import { inspectCell } from '@engine/analysis'
import { unwrapPattern } from '@engine/pattern'
import { everyFamily } from '@engine/rules'
import { expect, test, vi } from 'vitest'
import { boardWith } from '../../../test/boards'
import { insidesOf } from '../../board/createBoard'
import { inspectionLabel } from '../inspectionLabel'
import { countsInView } from './countsInView'

const SIZE = { width: 320, height: 320 }

/** A board, and a function that gives its counts once any copy has come. */
async function counted(options, camera = {}) {
  const board = boardWith(options, SIZE)
  await board.getPattern()
  board.setCamera({ zoom: 32, ...camera })
  const onCopy = vi.fn()
  const countsIn = countsInView(insidesOf(board), onCopy)
  async function counts() {
    const size = { ...SIZE, lattice: board.getState().geometry }
    await board.getPattern()
    countsIn(size)
    await board.getPattern()
    return countsIn(size)
  }
  return { board, counts, onCopy }
}

const soup = { density: 0.4, seed: 3 }

test.each([
  'B3/S23:P9,8',
  'B3/S23:T9,8',
  'B3/S23:T100+7,90',
  'B3/S23:K100*,90',
  'B36/S125:C9,8',
  'B3/S23:S70',
  'B3/S23:T2,1',
  'B2/S34H:T100,90',
  'B2/S013V:K9,8*',
  'B2-a/S12:T9,8',
  '345/2/4:T9,8',
  'B026/S1:T9,8',
  'LifeHistory:T9,8',
  'Immigration:T9,8',
  'R2,C0,S5-9,B6-8:T100,90',
  'B2o/S2m34H:T9,8',
  'B45/S345L:T10,8',
  'R1,C0,S3-5,B4,NL:P9,8',
  'B3/S23|B36/S23:T9,8',
  'M0,8,4,7,2,11,9,3,1,6,13,5,14,10,12,0:T10,8',
])('at a corner of %s, each count and fate is what inspecting tells', async (defaultRule) => {
  // Rows of triangles are taller.
  const zoom = defaultRule.includes('L:') ? 22 : 32
  const { board, counts } = await counted({ defaultRule, soup }, { x: 1, y: 1, zoom })
  for (let step = 0; step < 3; step++, await board.step()) {
    const [found, cells] = [await counts(), unwrapPattern(await board.getPattern())]
    const { stateInfo, grid } = board.getState()
    const isAlive = (state) => stateInfo?.[state].alive ?? state === 1
    expect(found.length).toBeGreaterThanOrEqual(Math.min(36, grid!.columns * grid!.rows))
    expect(found).toEqual(
      found.map(({ x, y }) => {
        const { neighbours, state, nextState } = inspectCell(cells, x, y, everyFamily)
        const [alive, aliveNext] = [state, nextState].map(isAlive)
        return { x, y, neighbours: neighbours.length, alive, aliveNext }
      }),
    )
  }
})

test('only the cells in view are counted, from the frame alone', async () => {
  const options = { defaultRule: 'B3/S23:T512,512', soup }
  const { counts, onCopy } = await counted(options, { x: 80, y: 80 })
  expect(await counts()).toHaveLength(100)
  expect(onCopy).not.toHaveBeenCalled()
})

test('a cell that sees across a far edge waits for a copy, and follows an edit there', async () => {
  const options = { defaultRule: 'B3/S23:T200,200' }
  const { board, counts, onCopy } = await counted(options, { x: 0, y: 0 })
  for (const neighbours of [1, 2]) {
    await board.setCells([[199, neighbours === 1 ? 199 : 0, 1]])
    expect((await counts())[0]).toMatchObject({ x: 0, y: 0, neighbours })
  }
  expect(onCopy).toHaveBeenCalledTimes(2)
})

test.each([
  ['B3/S23', 13, false],
  ['B3/S23', 14, true],
  ['R5,C0,S33-57,B34-45', 29, false],
  ['R5,C0,S33-57,B34-45', 30, true],
  ['R200,C0,S33-57,B34-45', 60, false],
  ['WireWorld', 32, false],
  ['W30', 32, false],
])('under %s at %i pixels a cell, whether there are counts is %s', async (rule, zoom, shown) => {
  const { counts } = await counted({ pattern: `x = 1, y = 1, rule = ${rule}\no!` }, { zoom })
  expect((await counts()).length > 0).toBe(shown)
})

test.each([
  ['B3/S23', 'o$bo', 'It dies of loneliness.'],
  ['B3/S23', 'obo$bo$obo', 'It dies of overcrowding.'],
  ['B3/S23', 'o$bo$2bo', 'It lives on, by survival.'],
  ['B3/S23', 'obo2$bo', 'It comes alive, by birth.'],
  ['B36/S125', '3o$bo', 'It dies, as the rule has no survival for these neighbours.'],
  ['B2/S', 'o$bo', 'It dies, as no cell survives under this rule.'],
  ['/2/3', 'A$.A', 'It dies, as no cell survives under this rule.'],
  ['/2/3', 'A$.B', 'It fades with age.'],
])('under %s, the middle of %s is told: %s', async (rule, cells, words) => {
  const board = boardWith({ pattern: `x = 3, y = 3, rule = ${rule}\n${cells}!` })
  await board.inspect(1, 1)
  const state = board.getState()
  expect(inspectionLabel(state.inspection!, undefined, state)).toContain(words)
})
