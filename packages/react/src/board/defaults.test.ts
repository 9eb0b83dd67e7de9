import { parsePattern } from '@engine/index'
import { describe, expect, test, vi } from 'vitest'
import { boardWith, cellsOn, resize, rle, setOptions } from '../../test/boards'
import { assembleBoard } from './createBoard'

const under = (rule, cells = '3o!') => `x = 0, y = 0, rule = ${rule}\n${cells}`
const stateOf = (board) => board.getPattern().then(board.getState)

test("a History rule's boundary cells kill a glider, as in Golly", async () => {
  const board = boardWith({ pattern: under('LifeHistory', '.A$2.A$3A6$8.4F$8.F$8.F!') })
  await board.step(100)
  const states = [...(await board.getPattern()).cells()].map(([, , state]) => state)
  expect(states.filter((state) => state % 2)).toEqual([])
  expect(states.filter((state) => state === 6)).toHaveLength(6)
})

describe('a paste that differs from its board only in marks', () => {
  async function pasted(rule, text) {
    const board = boardWith({ pattern: under(rule, '10o!') })
    await board.paste(text)
    return board.getState()
  }

  test.each([
    ['Life', 'LifeHistory', '.A$2.A$3A!', []],
    ['Life', 'LifeHistory', 'BA$2BA$3A!', ['states-dropped']],
    ['LifeHistory', 'Life', 'bo$2bo$3o!', []],
  ])('makes a brush on a %s board, from %s and %j', async (rule, own, cells, codes) => {
    const { population, brush, codedWarnings } = await pasted(rule, under(own, cells))
    expect([population, brush.population]).toEqual([10, 5])
    expect(codedWarnings.map(({ code }) => code)).toEqual(codes)
  })

  test('opens under its own rule if those marks kill', async () => {
    const state = await pasted('Life', under('LifeHistory', '3A.F!'))
    expect(state).toMatchObject({ rule: 'LifeHistory', population: 4, brush: null })
  })
})

test('a paste waits for the family of a rule option that is newer than the paste', async () => {
  const board = boardWith({ rule: 'B3/S23' })
  await board.getPattern()
  const pasting = board.paste(under('HighLife'))
  setOptions(board, { rule: 'LifeHistory' })
  await pasting
  expect(await stateOf(board)).toMatchObject({ rule: 'LifeHistory', population: 3 })
})

test("a History pattern's live cells are in the state at once, and its marks follow", async () => {
  const board = boardWith({ pattern: `#N Trail\n${under('LifeHistory', '2B3A!')}` })
  expect(board.getState()).toMatchObject({ population: 3, about: { name: 'Trail' }, warnings: [] })
  expect(await stateOf(board)).toMatchObject({ population: 5, rule: 'LifeHistory', warnings: [] })
})

test('marks that are really dropped are still warned of', async () => {
  const board = boardWith({ pattern: under('LifeHistory', '2B3A!'), marks: false })
  expect((await stateOf(board)).codedWarnings).toMatchObject([{ code: 'states-dropped' }])
})

describe('a loaded pattern with no rule', () => {
  async function ruleAfterHighLife(board) {
    await board.load(under('HighLife'))
    expect(board.getState().rule).toBe('B36/S23')
    await board.load(rle('r-pentomino'))
    return board.getState().rule
  }

  test("runs Life, and not the last pattern's rule", async () => {
    const board = boardWith()
    expect(await ruleAfterHighLife(board)).toBe('B3/S23')
    await board.step(1103)
    expect(board.getState().population).toBe(116)
  })

  test("runs Life after a starting pattern's rule, too", async () => {
    const board = boardWith({ pattern: under('WireWorld', 'ABC!') })
    await board.load('3o!')
    expect(board.getState()).toMatchObject({ rule: 'B3/S23', stateInfo: null })
  })

  test('runs the rule that the host chose', async () => {
    expect(await ruleAfterHighLife(boardWith({ defaultRule: 'Seeds' }))).toBe('B2/S')
  })

  test('runs the rule that the user chose, until that is undone', async () => {
    const board = boardWith()
    await board.setRule('Seeds')
    expect(await ruleAfterHighLife(board)).toBe('B2/S')
    for (let step = 0; step < 3; step++) await board.undo()
    expect(await ruleAfterHighLife(board)).toBe('B3/S23')
  })

  test('runs a chosen rule that the board had already, or that only a file defined', async () => {
    const file = '@RULE Still\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:none\n'
    const board = boardWith({ pattern: `${under('Still', 'AB!')}\n${file}` })
    await board.setRule('Still')
    expect(await ruleAfterHighLife(board)).toBe('Still')
  })

  test('runs Life under a parent that only hands back what it is told', async () => {
    const onRuleChange = (rule) => setOptions(board, { rule })
    const board = assembleBoard({ rule: 'B3/S23', onRuleChange }, { flush: (ask) => ask() })
    expect(await ruleAfterHighLife(board)).toBe('B3/S23')
    board.dispose()
  })
})

describe('with no history option', () => {
  test('a paste that replaces a drawing can be undone', async () => {
    const board = boardWith()
    await board.setCells([[4, 4, 1]])
    await board.paste(under('HighLife'))
    expect(board.getState()).toMatchObject({ population: 3, canUndo: true })
    await board.undo()
    expect([await cellsOn(board), board.getState().rule]).toEqual([[[4, 4]], 'B3/S23'])
  })

  test('the very first edit can be undone, and so can a move in time after it', async () => {
    const board = boardWith({ pattern: rle('glider') })
    await board.step(3)
    await board.clear()
    await board.undo()
    expect(board.getState()).toMatchObject({ generation: 3, population: 5, canUndo: false })
    await board.step(2)
    await board.undo()
    expect(board.getState().generation).toBe(3)
  })

  test('a board that nobody edits keeps no steps', async () => {
    const board = boardWith({ pattern: rle('glider'), speed: 1000 })
    board.play()
    await vi.waitUntil(() => board.getState().generation > 0, { timeout: 30_000 })
    await board.setCellSize(12)
    await board.stepBack()
    setOptions(board, { pattern: '3o!', rule: 'HighLife' })
    expect(await stateOf(board)).toMatchObject({ population: 3, canUndo: false })
  })

  test("a read-only board keeps none for its host's commands, and loses none that it had", async () => {
    const board = boardWith({ readOnly: true })
    await board.load('3o!')
    expect(board.getState().canUndo).toBe(false)
    setOptions(board, { readOnly: false })
    await board.clear()
    setOptions(board, { readOnly: true })
    await board.undo()
    expect(board.getState().population).toBe(3)
  })
})

describe('when its element grows, a filling board', () => {
  async function columnsAfter(options, prepare = (board) => board.getPattern()) {
    const board = boardWith({ topology: 'torus', ...options }, { width: 200, height: 200 })
    await prepare(board)
    resize(board, { width: 300, height: 200 })
    return (await stateOf(board)).grid.columns
  }
  const soup = { seed: 1 }

  test.each([
    ['a pattern', { pattern: rle('glider') }],
    ['a drawing', {}, (board) => board.place(1, 1)],
    ['a soup that was drawn on', { soup }, (board) => board.place(1, 1)],
    ['a pattern loaded over a soup', { soup }, (board) => board.load('3o!')],
    [
      'a script that has yet to paste',
      { pattern: '#C [[ PASTET 1 PASTE 3o! 0 0 ]]\nx = 0, y = 0\n!' },
    ],
    ['a soup, with keepGrid', { soup, keepGrid: true }],
  ])('keeps its size if it holds %s', async (_, options, prepare?) => {
    expect(await columnsAfter(options, prepare)).toBe(20)
  })

  test.each([
    ['nothing', {}],
    ['a soup that has run', { soup }, (board) => board.step(5)],
    ['a soup under a new rule', { soup }, (board) => board.setRule('HighLife')],
    ['a soup from Randomise', { pattern: '3o!' }, (board) => board.randomize(soup)],
    ['a pattern, with keepGrid off', { pattern: '3o!', keepGrid: false }],
  ])('grows if it holds %s', async (_, options, prepare?) => {
    expect(await columnsAfter(options, prepare)).toBe(30)
  })

  test('gives the next pattern the room that the last one kept it from', async () => {
    const board = boardWith({ topology: 'torus', pattern: '3o!' }, { width: 200, height: 200 })
    await board.getPattern()
    resize(board, { width: 400, height: 100 })
    await board.load('36o!')
    expect(board.getState()).toMatchObject({ population: 36, grid: { columns: 40, rows: 20 } })
  })
})

describe("with no <PatternScript>, a script's pastes", () => {
  const POST = '#C [[ PASTE 3o! 9 9 PASTET 10 PASTE 2o$2o! 20 0 ]]\nx = 2, y = 2\n2o$2o!'
  const pictureOf = async (board) => (await board.getText('plaintext')).replace(/^!.*\n/gm, '')

  test.each([
    ['the pattern option', (board) => setOptions(board, { pattern: POST })],
    ['a Pattern', (board) => setOptions(board, { pattern: parsePattern(POST) })],
    ['load', (board) => board.load(POST)],
    ['open', (board) => board.open(new Blob([POST]))],
    ['paste', (board) => board.paste(POST)],
  ])('come with %s, and are exact in time', async (_, give) => {
    const board = boardWith()
    await give(board)
    expect(await stateOf(board)).toMatchObject({ population: 7, warnings: [] })
    await board.step(30)
    expect(board.getState().population).toBe(11)
    await board.goTo(9)
    expect(board.getState().population).toBe(7)
  })

  test('are centred on a finite board along with the other cells, and later ones follow', async () => {
    const board = boardWith({ pattern: POST, columns: 50, rows: 20 })
    expect(await stateOf(board)).toMatchObject({
      bounds: { x: 19, y: 5, width: 12, height: 10 },
      warnings: [],
    })
    await board.goTo(10)
    expect(await cellsOn(board)).toContainEqual([39, 5])
  })

  test('are given room on a filling board, and refused whole by one that is too small', async () => {
    const pattern = '#C [[ PASTE 3o! 90 0 ]]\nx = 3, y = 1\n3o!'
    const filling = boardWith({ pattern, topology: 'torus' }, { width: 200, height: 200 })
    expect(await stateOf(filling)).toMatchObject({ population: 6, warnings: [] })
    const small = boardWith({ columns: 30, rows: 30 })
    await expect(small.load(pattern)).rejects.toThrow('The pattern is 93×1')
  })

  test('keep their place when a saved board is loaded onto another grid', async () => {
    const [plane, torus] = [boardWith({ pattern: POST }), boardWith({ columns: 50, rows: 20 })]
    await torus.load(await plane.getText())
    await torus.goTo(10)
    expect(await cellsOn(torus)).toContainEqual([39, 5])
  })

  test.each([
    ['gains edges', {}, [{ topology: 'torus', columns: 60, rows: 60 }]],
    ['becomes a tube', {}, [{ rule: 'B3/S23:T0,40' }]],
    ['loses its edges', { columns: 60, rows: 60 }, [{ topology: 'infinite' }]],
    ['gains and loses them', {}, [{ columns: 60, rows: 60 }, { topology: 'infinite' }]],
    ['is recentred', { columns: 120, rows: 90 }, [{ columns: 50, rows: 20, recentre: true }]],
    ['is cut and restored', {}, [{ columns: 4, rows: 4 }, { topology: 'infinite' }]],
  ])('move with the cells when the board %s', async (_, options, changes) => {
    const [plane, board] = [boardWith({ pattern: POST }), boardWith({ pattern: POST, ...options })]
    for (const change of changes)
      await (change.rule ? board.setRule(change.rule) : board.setGrid(change))
    expect(board.getState().warnings).toEqual([])
    await Promise.all([plane.goTo(12), board.goTo(12)])
    expect(await pictureOf(board)).toBe(await pictureOf(plane))
  })

  test.each([
    ['PASTET 10 PASTE 3o! 8 0', false],
    ['PASTET 10 PASTE 3o! 9 0', true],
    ['PASTEDELTA 1 0 PASTET EVERY 10 0 89 PASTE 3o! 0 4', false],
    ['PASTEDELTA 1 0 PASTET EVERY 10 0 90 PASTE 3o! 0 4', true],
    ['PASTEDELTA 0 1 PASTET EVERY 10 PASTE 2o! 0 0', true],
    ['PASTET EVERY 10 PASTE 2o! 0 0', false],
  ])('bring a warning only if the edge cuts them: %s', async (script, isCut) => {
    const pattern = `#C [[ ${script} ]]\nx = 3, y = 2\n3o$3o!`
    const size = { columns: 19, rows: 19 }
    const [given, changed] = [
      boardWith({ pattern, ...size }),
      boardWith({ pattern, columns: 19, rows: 30 }),
    ]
    await changed.setGrid(size)
    for (const board of [given, changed]) {
      const codes = (await stateOf(board)).codedWarnings.map(({ code }) => code)
      expect(codes).toEqual(isCut ? ['cells-cut-off'] : [])
    }
  })

  test('are not said to be missing from a brush that holds them', async () => {
    const board = boardWith()
    await board.paste(await boardWith({ pattern: POST }).getText())
    expect(board.getState()).toMatchObject({ brush: { population: 7 }, warnings: [] })
  })

  test("take the states of the board's rule", async () => {
    const board = boardWith({ pattern: '#C [[ PASTE AB! 5 0 ]]\no!', defaultRule: '/2/3' })
    expect((await stateOf(board)).cellAt(6, 0)).toBe(2)
  })

  test('are not made twice when the board is written and opened again', async () => {
    const board = boardWith({ pattern: parsePattern('#C [[ PASTEMODE XOR PASTE 3o! 9 9 ]]\no!') })
    await board.open(await board.getText())
    expect(board.getState()).toMatchObject({ population: 4, warnings: [] })
  })

  test.each([
    ['plaintext', 4],
    ['plaintext', 20],
    ['life106', 4],
    ['life106', 20],
  ])('keep their time and place in %s that is written at generation %i', async (format, at) => {
    const pattern = '#C [[ PASTET 8 PASTE bo$2bo$3o! 10 10 ]]\n#CXRLE Pos=-7,-3\nx = 3, y = 1\n3o!'
    const [board, reopened] = [boardWith({ pattern }), boardWith()]
    await board.goTo(at)
    await reopened.open(await board.getText(format))
    await Promise.all([board.step(20), reopened.step(20)])
    expect(reopened.getState().population).toBe(8)
    expect(await pictureOf(reopened)).toBe(await pictureOf(board))
  })

  test('are named in a warning if they cannot be made, unlike the rest of a script', async () => {
    const board = boardWith({ pattern: '#C [[ SNOW PASTEMODE 16 PASTE 3o! 9 9 ]]\no!' })
    const [warning, ...others] = (await stateOf(board)).warnings
    expect([warning, others]).toEqual([expect.stringMatching(/PASTEMODE as written/), []])
    expect(warning).not.toContain('SNOW')
  })
})
