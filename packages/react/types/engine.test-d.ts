import {
  census,
  createUniverse,
  findObjects,
  formatPattern,
  identify,
  LifeError,
  parsePattern,
  randomSoup,
  readPattern,
  transformPattern,
  type Pattern,
  type Rect,
} from 'lifeboard/engine'
import { expectTypeOf, test } from 'vitest'

const pattern = parsePattern('bo$2bo$3o!')

test('readers give patterns', () => {
  expectTypeOf(parsePattern('o!')).toEqualTypeOf<Pattern>()
  expectTypeOf(readPattern(new Blob())).toEqualTypeOf<Promise<Pattern>>()
  // @ts-expect-error Bytes go to readPattern.
  parsePattern(new Uint8Array())
})

test('a pattern cannot be changed, and may be empty', () => {
  expectTypeOf(pattern.bounds).toEqualTypeOf<Rect | null>()
  expectTypeOf([...pattern.cells()]).toEqualTypeOf<[number, number, number][]>()
  // @ts-expect-error Its rule is fixed.
  pattern.rule = 'HighLife'
  // @ts-expect-error So are its comments.
  pattern.comments.push('')
})

test('a universe takes text or a pattern, and steps at once', () => {
  const universe = createUniverse({ pattern, algorithm: 'hashlife' })
  expectTypeOf(createUniverse({ pattern: 'o!' }).toPattern()).toEqualTypeOf<Pattern>()
  expectTypeOf(universe.step).toEqualTypeOf<(generations?: number) => void>()
  // @ts-expect-error Only stepping changes it.
  universe.generation = 0
})

test('a choice is one of a few words', () => {
  // @ts-expect-error There is no such algorithm.
  createUniverse({ algorithm: 'quicklife' })
  // @ts-expect-error That format is only read.
  formatPattern(pattern, 'mcell')
  // @ts-expect-error There is no such turn.
  transformPattern(pattern, 'rotate')
  // @ts-expect-error A soup needs a size.
  randomSoup({ seed: 1 })
})

test('analysis may find no period', () => {
  expectTypeOf(identify('3o!').period).toEqualTypeOf<number | undefined>()
  expectTypeOf(census(pattern)[0].count).toBeNumber()
})

test('an outcome is known by its kind', () => {
  const { outcome, statistics } = identify('3o!')
  if (outcome.kind === 'settles') expectTypeOf(outcome.period).toBeNumber()
  // @ts-expect-error What grows has no last generation.
  if (outcome.kind === 'grows') expectTypeOf(outcome.at).toBeNumber()
  expectTypeOf(statistics?.heat).toEqualTypeOf<number | undefined>()
  expectTypeOf(findObjects(pattern, { generations: 16 })[0].bounds).toEqualTypeOf<Rect>()
})

test('an error is known by its class, and then by its code', () => (error: unknown) => {
  if (!(error instanceof LifeError)) return
  expectTypeOf(error.line).toEqualTypeOf<number | undefined>()
  expectTypeOf<'bad-pattern'>().toExtend<typeof error.code>()
  expectTypeOf<'bad-luck'>().not.toExtend<typeof error.code>()
})
