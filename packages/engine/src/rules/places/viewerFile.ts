// LifeViewer runs every RLE file as from generation 0, with the file's corner on a triangle that points
// down, or at the top left of a block. So under its own families, a file is in its terms and not a board's.
import { crop } from '../../pattern/crop'
import { translate } from '../../pattern/move'
import { overlay } from '../../pattern/overlay'
import { NO_CELLS, type CellTree } from '../../pattern/tree'
import type { AnyGrid } from '../../topology/grid'
import type { Rect } from '../../topology/rect'
import { modulo, type Point } from '../../topology/wrap'
import { formatRule } from '../formatRule'
import type { RuleBase, ViewerFile } from '../ruleBase'
import { IN_BLOCKS } from './places'

/** Larger than Life and Wolfram rules are Golly's too, and it takes a file's position and generation as they are. */
const OF_GOLLY = /^[RW][^|]*$/
const HALVES = /^(.*)\|(.*?)(History|Super)?$/
const FULL_BLOCK = 15
const ORIGIN = { x: 0, y: 0 }

export function viewerFileOf({
  name,
  allowsShift,
  geometry,
  hasB0,
}: RuleBase): ViewerFile | undefined {
  if (OF_GOLLY.test(name) || !(allowsShift || HALVES.test(name))) return undefined
  const inBlocks = geometry === IN_BLOCKS.geometry
  /** LifeViewer rounds a file's corner up to even coordinates. */
  const rounding = (at: number): number => (allowsShift ? modulo(at, 2) : 0)

  /** How far cells move left and up from a file to a board, so that they run there as they do in LifeViewer. */
  function offset(generation: number, grid?: AnyGrid): Point {
    const [x, y] = halfOf(grid).map((half) => (half + (inBlocks ? generation % 2 : 0)) % 2)
    return (allowsShift?.(x, y) ?? true) ? ORIGIN : { x, y }
  }

  /** The rule whose even generations are this one's odd generations. */
  const turned =
    hasB0 && inBlocks
      ? `M${name
          .slice(1)
          .split(',')
          .map((block) => FULL_BLOCK - +block)
          .toReversed()
          .join()}`
      : name.replace(HALVES, '$2|$1$3')
  const ruleAt = (generation: number): string => (generation % 2 ? turned : name)

  return {
    read(file) {
      const { tree = NO_CELLS, frame = ORIGIN, generation, grid, written } = file
      const { x, y } = offset(generation, grid)
      file.tree = rolled(tree, rounding(frame.x) - x, rounding(frame.y) - y, grid)
      // LifeViewer centres a file on the plane before it rounds, and leaves the script where it was.
      const slip = (corner: number, side: number): number =>
        rounding(corner) - rounding(corner - (grid ? 0 : side >> 1)) + Number(inBlocks)
      file.written = written && {
        ...written,
        x: slip(frame.x, written.width) - x,
        y: slip(frame.y, written.height) - y,
      }
      if (ruleAt(generation) !== name) file.setRule(formatRule(turned, grid))
    },
    write(cells, generation, grid) {
      const { x, y } = offset(generation, grid)
      return {
        tree: rolled(cells, x, y, grid),
        home: allowsShift && ORIGIN,
        rule: ruleAt(generation),
      }
    },
  }
}

const halfOf = (grid?: AnyGrid): number[] =>
  [grid?.columns ?? 0, grid?.rows ?? 0].map((side) => side >> 1)

/** Moves cells by a step, in a file's coordinates. Those that it takes over a torus's edge come back at the other. */
function rolled(cells: CellTree, dx: number, dy: number, grid?: AnyGrid): CellTree {
  let tree = translate(cells, dx, dy)
  if (grid?.topology !== 'torus') return tree
  const [[left, top], { columns, rows }] = [halfOf(grid).map((half) => -half), grid]
  function carry(line: Partial<Rect>, lapX: number, lapY: number): void {
    const over = tree.bounds ? crop(tree, { ...tree.bounds, ...line }) : tree
    tree = overlay(overlay(tree, over, 'erase'), translate(over, lapX, lapY), 'draw')
  }
  if (dx && columns)
    carry({ x: dx < 0 ? left - 1 : left + columns, width: 1 }, -Math.sign(dx) * columns, 0)
  if (dy && rows) carry({ y: dy < 0 ? top - 1 : top + rows, height: 1 }, 0, -Math.sign(dy) * rows)
  return tree
}
