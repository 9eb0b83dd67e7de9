import { createUniverse, formatPattern, randomSoup } from '@lifeboard/engine'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { written, type Work } from './contestants'

export const GOLLY_PATTERNS = process.env.GOLLY_PATTERNS ?? '/usr/share/golly/Patterns'
export const hasGollyPatterns = existsSync(GOLLY_PATTERNS)

/** Stepping directly takes minutes or hours over some of the long jumps. */
export const DIRECT_TIMEOUT_MS = 3000

export function soup(
  board: 'torus' | 'plane',
  width: number,
  height: number,
  generations: number,
  rule = 'B3/S23',
): Work {
  const name = `${width}×${height} ${board}, ${rule}, ${generations} generations`
  return written(name, generations, () => {
    const pattern = randomSoup({ width, height, seed: 1 })
    const size = board === 'torus' && { columns: width, rows: height }
    return formatPattern(createUniverse({ pattern, rule, ...size }).toPattern())
  })
}

const COLLECTION = {
  breeder: 'Life/Breeders/breeder.lif',
  spacefiller: 'Life/Breeders/spacefiller.rle',
  'lidka-predecessor': 'Life/Methuselahs/lidka-predecessor.rle',
  'Turing-Machine-3-state': 'Life/Signal-Circuitry/Turing-Machine-3-state.rle',
  'metapixel-galaxy': 'HashLife/metapixel-galaxy.mc.gz',
  catacryst: 'HashLife/catacryst.mc',
}

/** Jumps of one of Golly's patterns, or none if those are missing. */
export function golly(pattern: keyof typeof COLLECTION, ...lengths: number[]): Work[] {
  return (hasGollyPatterns ? lengths : []).map((generations) => {
    const exponent = Math.log2(generations)
    return {
      name: `${pattern}, ${Number.isInteger(exponent) ? `2^${exponent}` : generations}`,
      file: () => join(GOLLY_PATTERNS, COLLECTION[pattern]),
      generations,
    }
  })
}
