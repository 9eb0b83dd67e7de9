import { createUniverse, parsePattern } from '@engine/index'
import { describe, expect, test, vi } from 'vitest'
import { boardWith, setOptions } from '../../test/boards'
import { assembleBoard } from './createBoard'

/** Each cell takes the state of one of its neighbours. */
const shift = (from = 'w', name = 'Shift') =>
  `@RULE ${name}\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n` +
  [...'cnesw'].map((place) => `var ${place}={0,1,2}\n`).join('') +
  `c,n,e,s,w,${from}\n@NAMES\n2 tail\n@COLORS\n2 255 0 0\n`
const rle = (rule, data) => `x = 0, y = 0, rule = ${rule}\n${data}\n`
const SHIFTING = rle('Shift', 'AB!')
const SIZE = { width: 300, height: 200 }

const listed = (pattern) => [...pattern.cells()].join(' ')
const shown = async (board) => listed(await board.getPattern())
function after(pattern, generations) {
  const universe = createUniverse({ pattern })
  universe.step(generations)
  return listed(universe.toPattern())
}

describe.each([
  ['a carried rule table', SHIFTING + shift()],
  ['WireWorld', rle('WireWorld', '.2C$B2.C$.AC!')],
  ['Larger than Life', rle('R2,C3,S3-7,B3-4:T16,12', '3A$A.A$3A!')],
  ['Super', rle('LifeSuper', '.I$2.I$3I2$4.DF!')],
  ['B0', rle('B013568/S01', '3o$obo$2o!')],
  ['Wolfram', rle('W30', 'o!')],
  ['isotropic hexagons', rle('B2o/S2m34H', 'o$o$bo2bo$2bo$3bo!')],
  ['triangles', rle('B45/S34L', '2b2o$2o2bob3o$5ob2o$3bo!')],
  ['an alternating rule', rle('B3/S23|B34/S23', 'b2o$2o$bo!')],
  ['Margolus', rle('M0,8,4,7,2,11,9,3,1,6,13,5,14,10,12,0', 'b2o$2o$bo!')],
  ['a tube', rle('Life:T0,6', 'bo$2bo$3o!')],
])('%s', (_, text) => {
  test('starts from the options, with no error on the way', async () => {
    const onError = vi.fn()
    const board = boardWith({ pattern: text, onError }, SIZE)
    expect(board.getState().error).toBeNull()
    await board.step(21)
    expect([await shown(board), onError.mock.calls]).toEqual([after(text, 21), []])
  })

  test('survives a step back, an edit, undo and being written', async () => {
    const board = boardWith({ history: true, colorMode: 'age' }, SIZE)
    await board.open(text)
    await board.step(20)
    await board.stepBack()
    expect(await shown(board)).toBe(after(text, 19))
    for (const format of ['rle', 'macrocell']) {
      const copy = boardWith()
      await copy.open(await board.getText(format))
      await copy.step(2)
      expect(await shown(copy)).toBe(after(text, 21))
    }
    await board.setCells([[12, 4, 1]])
    await board.clear()
    await board.open('3o!')
    for (let step = 0; step < 3; step++) await board.undo()
    await board.step(2)
    expect(await shown(board)).toBe(after(text, 21))
  })

  test("foretells a cell's next state, and keeps its rule when cleared", async () => {
    const board = boardWith({ pattern: text }, SIZE)
    await board.step()
    const { x, y } = board.getState().bounds
    await board.inspect(x + 1, y + 1)
    const { nextState } = board.getState().inspection
    await board.step()
    expect(board.getState().inspection.state).toBe(nextState)
    const { rule, ruleFile, tube } = await board.getPattern()
    await board.randomize({ seed: 1 })
    await board.step()
    expect(await board.getPattern()).toMatchObject({
      rule,
      ...(ruleFile && { ruleFile }),
      ...(tube && { tube }),
    })
  })
})

test('a family settles, is identified, and says that it has no census', async () => {
  const board = boardWith({ pattern: rle('WireWorld', '.2C$B2.C$.AC!') })
  await board.step(100)
  expect(board.getState().settled).toMatchObject({ kind: 'periodic', period: 6 })
  expect(await board.identify()).toMatchObject({ kind: 'oscillator', period: 6 })
  await expect(board.census()).rejects.toMatchObject({ code: 'unsupported-rule' })
})

test('the state tells views of states, lattice and tube', async () => {
  const board = boardWith({ rule: 'B2/S34H', ruleFiles: [shift()] })
  expect(board.getState()).toMatchObject({ lattice: 'hexagonal', stateInfo: null, tube: null })
  await board.setRule('Shift:P0,9')
  const { stateInfo, ...state } = board.getState()
  expect(state).toMatchObject({ lattice: 'square', states: 3, grid: null, tube: { rows: 9 } })
  expect(stateInfo[2]).toMatchObject({ name: 'tail', color: '#ff0000' })
  await board.place(0, 0)
  expect(board.getState().stateInfo).toBe(stateInfo)
})

test('drawing gives the chosen state, and erases a cell that has it', async () => {
  const board = boardWith({ rule: 'WireWorld' })
  await board.place(0, 0)
  board.setDrawState(3)
  for (const x of [0, 1, 2, 2]) await board.place(x, 0)
  expect(await shown(board)).toBe('0,0,3 1,0,3')
  expect(() => board.setDrawState(4)).toThrow('from 1 to 3')
  await board.setRule('Life')
  expect(board.getState().drawState).toBe(1)
})

test('a new rule file applies to the present cells, and a change of grid keeps the file', async () => {
  const board = boardWith({ pattern: SHIFTING, ruleFiles: [shift()], history: true })
  await board.step()
  setOptions(board, { ruleFiles: [shift('n')] })
  await board.step()
  expect(await shown(board)).toBe('1,1,1 2,1,2')
  await board.open(SHIFTING + shift('s'))
  await board.setGrid({ columns: 20 })
  expect((await board.getPattern()).ruleFile).toBe(shift('s'))
})

test('a parent that controls the rule can agree to one that only the opened file defines', async () => {
  const onRuleChange = (rule) => setOptions(board, { rule })
  const board = assembleBoard(
    { rule: 'Life', history: true, onRuleChange },
    { flush: (ask) => ask() },
  )
  await board.open(SHIFTING + shift())
  await board.undo()
  await board.redo()
  await board.step()
  expect([await shown(board), board.getState().error]).toEqual(['1,0,1 2,0,2', null])
  board.dispose()
})

test('a rule file wins over a well-known name', async () => {
  const board = boardWith({ pattern: rle('StarWars', 'AB!'), ruleFiles: [shift('w', 'StarWars')] })
  await board.step()
  expect(await shown(board)).toBe('1,0,1 2,0,2')
})

test('marks are kept, unless the option drops them with a warning', async () => {
  const text = rle('LifeHistory', 'ABC!')
  for (const pattern of [text, parsePattern(text)]) {
    const board = boardWith({ pattern, marks: false })
    expect(await shown(board)).toBe('0,0,1 2,0,1')
    expect(board.getState().codedWarnings).toMatchObject([{ code: 'states-dropped' }])
  }
  const board = boardWith({ pattern: text })
  expect(await shown(board)).toBe('0,0,1 1,0,2 2,0,3')
  setOptions(board, { marks: false })
  expect([await shown(board), board.getState().rule]).toEqual(['0,0,1 2,0,1', 'B3/S23'])
})

test('a misspelt rule is an error at once, and one with no file says how to give it', async () => {
  expect(boardWith({ rule: 'B9/S23' }).getState().error).toMatchObject({ code: 'bad-rule' })
  const board = boardWith({ rule: 'Codd' })
  await board.getPattern()
  expect(board.getState().error.message).toContain('ruleFiles')
})

test('a tube that was asked for stays through a load and a new rule, and holds every edit', async () => {
  const board = boardWith({ rule: 'Life:T0,5' })
  await board.load('3o!')
  await board.setRule('HighLife')
  expect([await shown(board), board.getState().tube]).toEqual([
    '0,2,1 1,2,1 2,2,1',
    { topology: 'torus', rows: 5 },
  ])
  await expect(board.setCells([[0, 5, 1]])).rejects.toMatchObject({ code: 'does-not-fit' })
  board.setBrush(parsePattern('o$o$o!'))
  await board.place(9, 3)
  expect(board.getState()).toMatchObject({
    population: 5,
    codedWarnings: [{ code: 'cells-cut-off' }],
  })
  await board.setGrid({ topology: 'infinite' })
  expect(board.getState()).toMatchObject({ tube: null, population: 5 })
})

test('a fit made before the board has started is kept', async () => {
  const board = boardWith({ soup: { seed: 1 } }, SIZE)
  board.fit({ x: 100, y: 100, width: 30, height: 20 })
  await board.getPattern()
  expect(board.getState().camera).toEqual({ x: 115, y: 110, zoom: 10 })
})
