import { countBits } from '../../pattern/bits'
import { neighbourBit } from '../life/neighbourBit'

/** The table bits of a hexagon's neighbours, clockwise from north. */
const RING = [
  [0, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 0],
  [-1, -1],
].map(([dx, dy]) => neighbourBit(dx, dy))

/** Two, three or four neighbours lie in one of three shapes: ortho, meta or para. */
export const lettersFor = (count: number): string => (count >= 2 && count <= 4 ? 'omp' : '')

/** The letter of the neighbourhood at an index into a table. Four neighbours take that of the dead two. */
export function letterOf(index: number): string {
  let ring = RING.reduce((bits, bit) => 2 * bits + (index & bit ? 1 : 0), 0)
  if (countBits(ring) === 4) ring ^= 63
  const count = countBits(ring)
  if (!lettersFor(count)) return ''
  const pairsApart = (places: number): number => countBits(ring & ((ring * 65) >> places))
  if (pairsApart(1) === count - 1) return 'o'
  return pairsApart(6 / count) === count ? 'p' : 'm'
}
