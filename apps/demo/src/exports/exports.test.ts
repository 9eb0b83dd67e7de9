import { fileURLToPath } from 'node:url'
import { createBoard } from 'lifeboard'
import { catalog, rulePresets } from 'lifeboard/catalog'
import { createPattern, parsePattern, randomSoup } from 'lifeboard/engine'
import { GifReader } from 'omggif'
import ts from 'typescript'
import { expect, onTestFinished, test } from 'vitest'
import { fileName } from './deliver'
import { makeGif } from './gif'
import { layOut, rasterise, reachOf } from './picture'
import { reactSnippet } from './snippet'

const inks = { dead: 0xffffff, alive: 0, dying: 0xff0000 }
const catalogued = (id) => parsePattern(catalog.find((entry) => entry.id === id)!.rle)

function boardWith(pattern) {
  const board = createBoard({ pattern })
  onTestFinished(board.dispose)
  return board
}

/** Type-checks a file as if it stood in this folder, and returns its errors and its JavaScript. */
function compile(source) {
  const path = (relative) => fileURLToPath(new URL(relative, import.meta.url))
  const { config } = ts.readConfigFile(path('../../../../tsconfig.json'), ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, path('../../../..'))
  const name = path('Snippet.tsx')
  const host = ts.createCompilerHost(options)
  host.readFile = (file) => (file === name ? source : ts.sys.readFile(file))
  const program = ts.createProgram([name], options, host)
  const errors = ts.getPreEmitDiagnostics(program, program.getSourceFile(name))
  return {
    errors: errors.map(({ messageText }) => messageText),
    code: ts.transpile(source, { module: ts.ModuleKind.CommonJS, jsx: ts.JsxEmit.ReactJSX }),
  }
}

test(
  'a snippet compiles, and passes on the same pattern, whatever its notes hold',
  { tags: 'slow' },
  async () => {
    const name = '`${oops}` \\u{ \\1 "\'</LifeBoard> */ $& ☃ \\'
    const board = boardWith({ ...catalogued('glider'), name, comments: ['a\u2028b\r`\n\\${'] })
    const { errors, code } = compile(await reactSnippet(board))
    expect(errors).toEqual([])

    const exported: Record<string, () => { pattern: string }> = {}
    new Function('exports', 'require', code)(exported, () => ({ jsx: (_, props) => props }))
    const { pattern } = exported.LifePattern()
    expect(pattern).toBe(await board.getText())
    expect(parsePattern(pattern).name).toBe(name)
  },
)

test('a pattern too large for a snippet is refused', async () => {
  const board = boardWith(randomSoup({ width: 600, height: 600, seed: 1 }))
  await expect(reactSnippet(board)).rejects.toThrow('too large')
})

test.each([
  ['block', 1],
  ['pulsar', 3],
  ['twin-bees-shuttle', 46],
  ['glider', 100],
  ['diehard', 100],
])('the GIF of %s has %i frames', async (id, frames) => {
  const progress: number[] = []
  const { file } = makeGif(catalogued(id), {
    inks,
    speed: 5,
    onProgress: (n) => progress.push(n),
  })
  const gif = new GifReader(new Uint8Array(await file.arrayBuffer()))
  expect([gif.numFrames(), gif.loopCount(), gif.frameInfo(0).delay]).toEqual([frames, 0, 20])
  expect(progress).toEqual(progress.toSorted((a, b) => a - b))
  expect(progress.at(-1)).toBe(1)
})

test('a picture of far-flung cells is bounded, and loses none', () => {
  const pattern = parsePattern('o999999999999bo999999999999$o!')
  const layout = layOut(pattern.bounds, 100)
  expect([layout.width, layout.height]).toEqual([100, 100])
  expect(rasterise(pattern, layout).filter(Boolean)).toHaveLength(3)
})

test('dying states get shades of their own', () => {
  const pattern = parsePattern('x = 4, y = 1, rule = 345/2/30\nABCX!')
  expect([...rasterise(pattern, layOut(pattern.bounds, 8)).filter(Boolean)]).toEqual([1, 2, 3, 24])
})

async function firstFrameOf(pattern, lattice?) {
  const { file } = makeGif(pattern, { inks, lattice, speed: 5, onProgress() {} })
  const gif = new GifReader(new Uint8Array(await file.arrayBuffer()))
  const pixels = new Uint8Array(4 * gif.width * gif.height)
  gif.decodeAndBlitFrameRGBA(0, pixels)
  return new Set(new Uint32Array(pixels.buffer))
}

test('a GIF has a colour for each of 256 states, and those of WireWorld', async () => {
  const table = '@RULE Many\n@TABLE\nn_states:256\nneighborhood:vonNeumann\nsymmetries:none\n'
  const rows = [Array.from({ length: 256 }, (_, state) => state)]
  const many = createPattern({
    rows,
    rule: 'Many',
    ruleFiles: [`${table}@COLORS\n0 0 255 255 0 0`],
  })
  expect((await firstFrameOf(many)).size).toBe(256)
  expect(await firstFrameOf(parsePattern(rulePresets[0].rle))).toEqual(
    new Set([0xffffffff, 0xffeb6325, 0xff481de1, 0xff0b9ed9]),
  )
})

test('six hexagons make a ring about the middle of their picture', () => {
  const pattern = parsePattern('x = 3, y = 3, rule = B2/S34H\n2o$obo$b2o!')
  const layout = layOut(reachOf(pattern, 'hexagonal'), 800)
  const { width, height, scale } = layout
  const pixels = rasterise(pattern, layout, 'hexagonal')
  const at = (reach, sixths) => {
    const [x, y] = [Math.cos, Math.sin].map((of) => reach * scale * of((sixths * Math.PI) / 3))
    return pixels[Math.floor(height / 2 + y) * width + Math.floor(width / 2 + x)]
  }
  for (let turn = 0; turn < 6; turn++)
    expect([at(0.35, turn), at(1, turn), at(1.35, turn), at(1.4, turn + 0.5)]).toEqual([0, 1, 1, 0])
})

test.each([
  ['../Kok’s: galaxy?', 'kok-s-galaxy.rle'],
  ['***', 'lifeboard.rle'],
  [undefined, 'lifeboard.rle'],
])('a pattern named %s is downloaded as %s', (name, expected) => {
  expect(fileName(name, 'rle')).toBe(expected)
})
