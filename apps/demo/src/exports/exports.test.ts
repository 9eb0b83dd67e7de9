import { fileURLToPath } from 'node:url'
import { createBoard } from 'lifeboard'
import { catalog, rulePresets } from 'lifeboard/catalog'
import { parsePattern, randomSoup } from 'lifeboard/engine'
import ts from 'typescript'
import { expect, onTestFinished, test } from 'vitest'
import { fileName } from './deliver'
import { reactSnippet } from './snippet'

const catalogued = (id) => parsePattern(catalog.find((entry) => entry.id === id)!.rle)

function boardWith(pattern, options = {}) {
  const board = createBoard({ pattern, ...options })
  onTestFinished(board.dispose)
  return board
}

/** Type-checks a file as if it stood in this folder, and returns its errors. */
function errorsIn(source) {
  const path = (relative) => fileURLToPath(new URL(relative, import.meta.url))
  const { config } = ts.readConfigFile(path('../../../../tsconfig.json'), ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, path('../../../..'))
  const name = path('Snippet.tsx')
  const host = ts.createCompilerHost(options)
  host.readFile = (file) => (file === name ? source : ts.sys.readFile(file))
  const program = ts.createProgram([name], options, host)
  const errors = ts.getPreEmitDiagnostics(program, program.getSourceFile(name))
  return errors.map(({ messageText }) => messageText)
}

/** The props that a snippet gives its board. */
function propsIn(source) {
  const code = ts.transpile(source, { module: ts.ModuleKind.CommonJS, jsx: ts.JsxEmit.ReactJSX })
  const exported: Record<string, () => { pattern: string }> = {}
  const jsx = (type, props) => ({ type, ...props })
  new Function('exports', 'require', code)(exported, () => ({ jsx, PatternScript: 'script' }))
  return exported.LifePattern()
}

test(
  'a snippet compiles, and passes on the same pattern, whatever its notes hold',
  { tags: 'slow' },
  async () => {
    const name = '`${oops}` \\u{ \\1 "\'</LifeBoard> */ $& ☃ \\'
    const board = boardWith({ ...catalogued('glider'), name, comments: ['a\u2028b\r`\n\\${'] })
    const snippet = await reactSnippet(board)
    expect(errorsIn(snippet)).toEqual([])
    const { pattern } = propsIn(snippet)
    expect(pattern).toBe(await board.getText())
    expect(parsePattern(pattern).name).toBe(name)
  },
)

test('a pattern too large for a snippet is refused', async () => {
  const board = boardWith(randomSoup({ width: 600, height: 600, seed: 1 }))
  await expect(reactSnippet(board)).rejects.toThrow('too large')
})

const CREEP =
  '@RULE Creep\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n0,0,0,0,1,1\n1,0,0,0,0,2\n'

test.each([
  ...rulePresets.map(({ name, rle, speed }) => [name, rle, { speed }] as const),
  ['a rule file', 'x = 1, y = 1, rule = Creep\nA!', { ruleFiles: [CREEP], speed: Infinity }],
  ['a tube', 'x = 3, y = 3, rule = B3/S23:T5,0\nbo$2bo$3o!', { stopWhen: 'still' }],
  ['a Klein bottle', 'x = 3, y = 3, rule = B3/S23:K6*,6\nbo$2bo$3o!', { palette: 'colorblind' }],
])('a snippet of %s runs as the board does, selected or not', async (_, pattern, options) => {
  for (const selects of [false, true]) {
    const board = boardWith(pattern, options)
    await board.step(3)
    const { grid, tube, bounds, speed, stopWhen, palette, rule } = board.getState()
    const { columns, rows } = grid ?? tube ?? {}
    const whole = {
      ...bounds!,
      ...(columns && { x: 0, width: columns }),
      ...(rows && { y: 0, height: rows }),
    }
    if (selects) board.select(whole)
    const props = propsIn(await reactSnippet(board))
    const copy = boardWith(props.pattern, { ...props, defaultRunning: false })
    await Promise.all([board.step(21), copy.step(21)])
    expect(copy.getState()).toMatchObject({ grid, tube, speed, stopWhen, palette, rule })
    expect([...(await copy.getPattern()).cells()]).toEqual([...(await board.getPattern()).cells()])
  }
})

test('a snippet plays a script, if there is one', async () => {
  const propsFor = async (pattern) => propsIn(await reactSnippet(boardWith(pattern)))
  expect(await propsFor('#C [[ LOOP 8 ]]\n3o!')).toHaveProperty('children.type', 'script')
  expect(await propsFor('3o!')).not.toHaveProperty('children')
})

test.each([
  ['../Kok’s: galaxy?', 'kok-s-galaxy.rle'],
  ['***', 'lifeboard.rle'],
  [undefined, 'lifeboard.rle'],
])('a pattern named %s is downloaded as %s', (name, expected) => {
  expect(fileName(name, 'rle')).toBe(expected)
})
