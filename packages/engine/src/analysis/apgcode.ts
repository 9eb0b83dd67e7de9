import { createDirectStepper } from '../steppers/createDirectStepper'
import type { PatternData } from '../pattern/pattern'
import { transformTree } from '../pattern/transform'
import { cellsOf, type CellTree } from '../pattern/tree'
import { stage, type Work } from '../pattern/work'
import { Simulation } from '../steppers/simulation'
import { identifyData } from './identify'

const STRIP_HEIGHT = 5

/** The canonical apgcode of one object on the infinite plane, or null if it does not repeat. */
export function* canonicalApgcode(object: PatternData, longestPeriod: number): Work<string | null> {
  const { kind, period } = yield* stage(identifyData(object, longestPeriod), 0, 0.5)
  if (period === undefined) return null
  const codes: string[] = []
  const simulation = new Simulation({ ...object, generation: 0 }, createDirectStepper)
  for (let phase = 0; phase < period; phase++) {
    codes.push(...orientations(simulation.stepper.snapshot()).map(encode))
    simulation.advance(1)
    yield 0.5 + (0.5 * phase) / period
  }
  simulation.dispose()
  const [best] = codes.sort((a, b) => a.length - b.length || (a < b ? -1 : 1))
  if (kind === 'still-life') return `xs${object.tree.population}_${best}`
  return `${kind === 'oscillator' ? 'xp' : 'xq'}${period}_${best}`
}

function orientations(tree: CellTree): CellTree[] {
  const turns = [tree]
  for (let turn = 0; turn < 3; turn++) turns.push(transformTree(turns[turn], 'rotate-right'))
  return turns.flatMap((turned) => [turned, transformTree(turned, 'flip-horizontal')])
}

function encode(tree: CellTree): string {
  const { x: left = 0, y: top = 0 } = tree.bounds ?? {}
  const strips: number[][] = []
  for (const [x, y] of cellsOf(tree)) {
    const strip = (strips[Math.floor((y - top) / STRIP_HEIGHT)] ??= [])
    strip[x - left] |= 1 << ((y - top) % STRIP_HEIGHT)
  }
  return Array.from(strips, (strip = []) =>
    Array.from(strip, (column = 0) => column.toString(32))
      .join('')
      .replace(
        /0{2,39}/g,
        ({ length }) => ['w', 'x'][length - 2] ?? `y${(length - 4).toString(36)}`,
      ),
  ).join('z')
}
