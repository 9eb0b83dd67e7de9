import type { Lattice } from 'lifeboard'
import { patternToSvg, type Pattern } from 'lifeboard/engine'
import { checkPopulation, colorsOf, layOut, reachOf, type Inks } from './picture'

const MAX_SIDE = 2048
const MAX_POPULATION = 250_000

export function makeSvg(pattern: Pattern, inks: Inks, lattice: Lattice): Blob {
  checkPopulation(pattern, MAX_POPULATION, 'SVG')
  const { region, width, height } = layOut(reachOf(pattern, lattice), MAX_SIDE)
  // A region of hexagons is slanted and wastes room. Without one, the picture fits the cells.
  const frame = lattice === 'square' ? { region, width, height } : { width }
  const svg = patternToSvg(pattern, {
    ...frame,
    colors: colorsOf(inks),
    resolution: Infinity,
  })
  return new Blob([svg], { type: 'image/svg+xml' })
}
