import type { Cell } from '../../pattern/tree'
import type { Stepper } from '../../steppers/stepper'
import { containsCell, type Rect } from '../../topology/rect'
import type { Tube } from '../../topology/grid'
import { modulo, wrapCell } from '../../topology/wrap'
import type { Cycle } from './cycle'
import type { Lab } from './lab'
import { cellsOfPiece, type Piece } from './pieces'

/**
 * Whether, at some time, the cells round a piece do anything but what they would do apart.
 * `neighbours` are all the other pieces that it comes near.
 */
export function clashes(
  piece: Piece,
  neighbours: readonly Piece[],
  rest: Cycle | undefined,
  time: number,
  { rule, tube, present: { generation } }: Lab,
): boolean {
  const own = cellsOfPiece(piece, time)
  const { range } = rule
  const area = around(own, 2 * range, tube)
  // Boxes are often near when no cells are, and that is far quicker to tell than what the rule does.
  const isNear = (cell: Cell): boolean =>
    containsCell(area, cell[0], cell[1]) && own.some((ours) => distance(cell, ours) <= 2 * range)
  if (!rest && !tube && !neighbours.some((other) => cellsOfPiece(other, time).some(isNear)))
    return false

  const picture = (when: number): Uint8Array => {
    const cells = neighbours.flatMap((other) => cellsOfPiece(other, when))
    const ground = rest ? copy(rest.at(when), area, tube) : new Uint8Array(area.width * area.height)
    return draw(ground, area, cells, tube)
  }
  const now = picture(time)
  const others = count(now)
  if (others === 0) return false
  const alone = count(draw(new Uint8Array(now.length), area, own, tube))
  if (count(draw(now, area, own, tube)) < others + alone) return true

  const next = draw(picture(time + 1), area, cellsOfPiece(piece, time + 1), tube)
  const parity = modulo(generation + time, 2)
  for (let row = range; row < area.height - range; row++) {
    for (let column = range; column < area.width - range; column++) {
      const at = row * area.width + column
      const place = { x: area.x + column, y: area.y + row }
      if (!wrapCell(tube, place.x, place.y)) continue
      if (rule.next(now, at, area.width, parity, place) !== next[at]) return true
    }
  }
  return false
}

const distance = (a: Cell, b: Cell): number =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]))

/** The bounds of some cells, with a margin. In a tube, they reach from side to side. */
function around(cells: Cell[], margin: number, tube?: Tube): Rect {
  const extent = (axis: number, whole?: number): [start: number, size: number] => {
    if (whole) return [-margin, whole + 2 * margin]
    const least = cells.reduce((least, cell) => Math.min(least, cell[axis]), Infinity)
    const most = cells.reduce((most, cell) => Math.max(most, cell[axis]), -Infinity)
    return [least - margin, most - least + 1 + 2 * margin]
  }
  const [[x, width], [y, height]] = [extent(0, tube?.columns), extent(1, tube?.rows)]
  return { x, y, width, height }
}

function copy(stepper: Stepper, { x, y, width, height }: Rect, tube?: Tube): Uint8Array {
  const picture = new Uint8Array(width * height)
  for (let at = 0; at < picture.length; at++) {
    const column = x + (at % width)
    const row = y + Math.floor(at / width)
    const place = wrapCell(tube, column, row)
    if (place) picture[at] = stepper.get(place.x, place.y)
  }
  return picture
}

/** Past a tube's joined sides, the cells appear again. */
function draw(picture: Uint8Array, area: Rect, cells: Cell[], tube?: Tube): Uint8Array {
  const laps = tube?.topology === 'torus' ? [-2, -1, 0, 1, 2] : [0]
  for (const lap of laps) {
    for (const cell of cells) {
      const x = cell[0] + lap * (tube?.columns ?? 0)
      const y = cell[1] + lap * (tube?.rows ?? 0)
      if (containsCell(area, x, y)) picture[(y - area.y) * area.width + (x - area.x)] = cell[2]
    }
  }
  return picture
}

const count = (picture: Uint8Array): number => picture.reduce((sum, state) => sum + +(state > 0), 0)
