import type { Identity } from '@engine/analysis'
import { project } from '@engine/pictures'
import { LATTICES, type LatticeName, type Point } from '@engine/topology'

const KINDS: Record<Identity['kind'], string> = {
  empty: 'Empty',
  'still-life': 'Still life',
  oscillator: 'Oscillator',
  spaceship: 'Spaceship',
  gun: 'Gun',
  puffer: 'Puffer',
  unknown: 'Unknown',
}

const commonFactor = (a: number, b: number): number => (b ? commonFactor(b, a % b) : a)

/** As Life's hobbyists write it: c/2, 2c/5, or (2,1)c/6 for a slope. */
function speedOf(dx: number, dy: number, period: number): string {
  const [less, more] = [Math.abs(dx), Math.abs(dy)].sort((a, b) => a - b)
  if (less && less !== more) return `(${more},${less})c/${period}`
  const [cells, time] = [more, period].map((each) => each / commonFactor(more, period))
  return `${cells > 1 ? cells : ''}c${time > 1 ? `/${time}` : ''}`
}

const headingOf = ({ x: dx, y: dy }: Point): string =>
  [dy && (dy < 0 ? 'up' : 'down'), dx && (dx < 0 ? 'left' : 'right')].filter(Boolean).join(' and ')

/** "c/4, moving down and right". */
export const motionLabel = (
  dx: number,
  dy: number,
  period: number,
  lattice: LatticeName = 'square',
): string => `${speedOf(dx, dy, period)}, moving ${headingOf(project(dx, dy, LATTICES[lattice]))}`

/** "Lightweight spaceship, period 4, c/2, moving left". */
export function identityLabel(
  { kind, name, period = 1, dx = 0, dy = 0 }: Identity,
  lattice?: LatticeName,
): string {
  if (name && kind === 'unknown') return name
  const sort = KINDS[kind].toLowerCase()
  const what = !name ? KINDS[kind] : name.toLowerCase().includes(sort) ? name : `${name}: ${sort}`
  const moves = dx !== 0 || dy !== 0
  return [
    what,
    (period > 1 || moves) && `period ${period}`,
    moves && motionLabel(dx, dy, period, lattice),
  ]
    .filter(Boolean)
    .join(', ')
}
