import { sameRect } from '../topology/rect'
import { cellAt, cellsOf, LEAF_SIZE, type CellTree } from './tree'

/** Whether two trees hold the same states in the same places. */
export function sameCells(a: CellTree, b: CellTree): boolean {
  if (a.population !== b.population || !sameRect(a.bounds, b.bounds)) return false
  if (a.x === b.x && a.y === b.y && a.level === b.level) return sameSquares(a, b)
  for (const [x, y, state] of cellsOf(a)) if (cellAt(b, x, y) !== state) return false
  return true
}

/** Compares trees that line up, visiting each stored square once. */
function sameSquares(a: CellTree, b: CellTree): boolean {
  const twins = new Map([[0, 0]])
  const same = (inA: number, inB: number): boolean => {
    if (twins.has(inA) || inB === 0) return twins.get(inA) === inB
    twins.set(inA, inB)
    for (let part = 0; part < (inA < 0 ? LEAF_SIZE : 4); part++) {
      const alike =
        inA < 0
          ? a.leaves[part - inA * LEAF_SIZE] === b.leaves[part - inB * LEAF_SIZE]
          : same(a.nodes[4 * inA + part], b.nodes[4 * inB + part])
      if (!alike) return false
    }
    return true
  }
  return (
    a.planes.length === b.planes.length &&
    a.planes.every((root, plane) => same(root, b.planes[plane]))
  )
}
