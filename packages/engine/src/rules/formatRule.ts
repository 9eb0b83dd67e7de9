import type { AnyGrid, Grid } from '../topology/grid'
import { TOPOLOGIES } from './gridSuffix'

/** A rule's name with the suffix of its grid or tube, if it has one. */
export function formatRule(name: string, grid?: AnyGrid): string {
  if (!grid) return name
  const { topology, columns = 0, rows = 0, shift, twist = 'y' }: Partial<Grid> = grid
  const side = (size: number, axis: 'x' | 'y', by = shift?.[axis]): string =>
    size +
    (topology === 'klein' && twist === axis ? '*' : '') +
    (by ? (by > 0 ? '+' : '') + by : '')
  const letter = Object.keys(TOPOLOGIES).find((key) => TOPOLOGIES[key] === topology)
  const size = topology === 'sphere' ? columns : `${side(columns, 'x')},${side(rows, 'y')}`
  return `${name}:${letter}${size}`
}
