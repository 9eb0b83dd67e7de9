import { parsePatternData } from '@engine/formats'
import { cellAt, cellsOf } from '@engine/pattern'
import { everyFamily, placePattern } from '@engine/rules'
import { describe, expect, test } from 'vitest'
import { findAnchor } from './anchor'
import { laterPastes, placePastes, scriptOf } from './placed'

// The expected values were read from LifeViewer, running the same scripts.

const families = everyFamily
const read = (text) => parsePatternData(text, undefined, { families })
const placed = (text) => placePastes(read(text), families).start
const spelt = ({ tree }) => [...cellsOf(tree)].map(([x, y]) => `${x},${y}`).join(' ')
const TABLE =
  '@RULE Five\n@TABLE\nn_states:5\nneighborhood:Moore\nsymmetries:none\n1,1,1,1,1,1,1,1,1,1'

/** The states of a row of cells after a script's first pastes. */
function rowAfter(script, rule, row) {
  const file = rule === 'Five' ? TABLE : ''
  const { tree } = placed(`#C [[ ${script} ]]\nx = 0, y = 0, rule = ${rule}\n${row}!\n${file}`)
  return [...row].map((_, x) => cellAt(tree, x, 0)).join('')
}

test.each([
  ['0110', '0110'],
  ['0010', '0100'],
  ['0001', '1000'],
  ['DIFF', '0010'],
  ['Y', '1010'],
  ['ZERO', '0000'],
  ['10', '0100'],
  ['1011', '1100'],
  ['ONE', '1110'],
])('PASTEMODE %s leaves %s', (mode, row) => {
  expect(rowAfter(`PASTEMODE ${mode} PASTE 2o2b!`, 'B3/S23', 'obob')).toBe(row)
})

test.each([
  ['Five', 'OR PASTE 5A!', '11334'],
  ['Five', 'AND PASTE 5A!', '01010'],
  ['Five', 'XOR PASTE 5A!', '10324'],
  ['Five', 'XOR PASTE 5C!', '32104'],
  ['Five', 'COPY PASTE 2B2.B!', '22002'],
  ['LifeHistory', 'OR PASTE 5A!', '11131'],
  ['LifeHistory', 'AND PASTE 5A!', '01234'],
  ['LifeHistory', 'XOR PASTE 5A!', '12121'],
  ['LifeHistory', 'OR PASTE 5D!', '01234'],
  ['LifeSuper', 'XOR PASTE 5A!', '10101'],
])('under %s, %s over the states 0 to 4 leaves %s', (rule, script, row) => {
  expect(rowAfter(`PASTEMODE ${script}`, rule, '.ABCD')).toBe(row)
})

test('pastes of many states that overlap each other are combined in turn', () => {
  expect(rowAfter('PASTE 2A! PASTE 2B! 1 PASTE A! 3', 'Five', '...B')).toBe('1323')
})

test.each([
  ['PASTET 2 0 2 PASTEMODE XOR PASTE o! 5 5', '0011000000', ''],
  ['PASTET 4 -1 3 PASTEMODE XOR PASTE o! 5 5', '0001001111', '5,5'],
  ['RECIPE r 1 2 PASTET 1 r 1 r PASTEMODE XOR PASTE o! 5 5', '0100101100', ''],
  ['PASTE o! 5 5 XT 2 3 4 2', '1112233333', '5,5 7,5 11,5'],
  ['PASTE o! 5 5 YT 2 3 -4 2', '1112233333', '5,3 5,5 5,7'],
  ['PASTET 2 PASTE 2o! 5 5 RCW XT 2 3 1 0', '0022266666', '5,5 7,5 8,5 5,6 7,6 8,6'],
  ['PASTET EVERY 4 PASTEDELTA 0 1 PASTE o! 5 5 XT 2 1', '1222333344', '5,5 7,5 5,6 5,7'],
])('%s', (script, populations, last) => {
  // Under this rule, only pastes change the cells.
  let cells = placed(`#C [[ ${script} ]]\nx = 1, y = 1, rule = B/S012345678\nb!`)
  const pastes = laterPastes(cells)!
  let seen = String(cells.tree.population)
  for (let generation = 1; generation < populations.length; generation++) {
    if (pastes.after(generation - 1) === generation) cells = pastes.into({ ...cells, generation })
    seen += cells.tree.population
  }
  expect([seen, spelt(cells), cells.warnings]).toEqual([populations, last, []])
})

describe('positions count', () => {
  test.each([
    ['#P -1 -1\n.*', '0,-1 19,19'],
    ['#P 5 7\n....\n..*.....\n.', '7,8 25,27'],
    ['#P 5 7\n*\n#P -3 -2\n*', '-3,-2 5,7 17,18'],
  ])('from the corner of the rows of Life 1.05: %j', (blocks, cells) => {
    expect(spelt(placed(`#Life 1.05\n#D [[ PASTE o! 20 20 ]]\n${blocks}`))).toBe(cells)
  })

  test.each([
    ['x = 20, y = 10', '2$3b2o$3b2o!', '43,43'],
    ['x = 0, y = 0', '2o$2o!', '44,44'],
  ])("from half the data's size before a grid's middle: %s", (size, data, cell) => {
    const text = `#C [[ XOFFSET 5 PASTE o! 20 20 ]]\n${size}, rule = B3/S23:P50,50\n${data}`
    expect(spelt(placed(text)).split(' ').at(-1)).toBe(cell)
  })

  const BLOCKS = 'M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15'
  test.each([
    ['B45/S34L', '', 'o3$3bo!', [6, 6]],
    ['B45/S34L', '', 'o$4bo!', [6, 5]],
    ['B45/S34L', '1,0', 'o!', [4, 6]],
    ['B45/S34L:T30,20', '', 'o3$3bo!', [18, 14]],
    [BLOCKS, '', 'o!', [7, 7]],
    [BLOCKS, '', 'o$4bo!', [7, 6]],
    [`${BLOCKS}:T32,22`, '1,0', 'o!', [5, 7]],
  ])('from where the file lay before it was rounded, under %s at %j: %s', (rule, at, data, gap) => {
    const position = at && `#CXRLE Pos=${at}\n`
    const { tree } = placed(`${position}x = 0, y = 0, rule = ${rule}\n${data}\n[[ PASTE o! 6 6 ]]`)
    expect([tree.bounds!.width - 1, tree.bounds!.height - 1]).toEqual(gap)
  })

  test.each([
    ['x = 0, y = 0\n2$3b2o8b!', { x: 16, y: 17 }, { x: 22, y: 18 }],
    ['x = 12, y = 6, rule = B3/S23:T30,20\n2$3b2o!', { x: 22, y: 20 }, { x: 22, y: 20 }],
  ])("from the same cell on a host's finite board: %j", (text, annotations, camera) => {
    const grid = { topology: 'bounded', columns: 40, rows: 40 } as const
    const start = placePattern(read(`#C [[ X 0 ]]\n${text}`), 'B3/S23', grid)
    expect(spelt(start)).toBe('19,19 20,19')
    const { anchor } = findAnchor({ start, gridFrom: 'caller' }, scriptOf(start)!)
    expect(anchor).toMatchObject({ annotations, camera })
  })
})

test.each([
  ['#N Dot [[ PASTE o! 3 ]]\n#O Ada\nx = 1, y = 1\no!'],
  ['#N Dot\n#O Ada [[ PASTE o! 3 ]]\nx = 1, y = 1\no!'],
  ['#N Dot [[ PASTE\n#O o! 3 ]]\n#O Ada\nx = 1, y = 1\no!'],
  ['See this:\n\n#N Dot [[ PASTE o! 3 ]]\n#O Ada\nx = 1, y = 1\no!'],
  ['!Name: Dot [[ PASTE o! 3 ]]\n!Author: Ada\nO'],
])('a script on the line of a name or an author plays: %j', (text) => {
  const start = placed(text)
  expect([start.name, start.author, spelt(start)]).toEqual(['Dot', 'Ada', '0,0 3,0'])
})

test('a wiki link stays in a name', () => {
  expect(read('#N The [[44P49]] loop\nx = 1, y = 1\no!').name).toBe('The [[44P49]] loop')
})
