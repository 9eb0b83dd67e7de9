// What becomes of pieces that keep pace, and so are near each other for ever.
import { asIsland } from '../ash/findIslands'
import { Groups } from '../groups'
import { inReadingOrder } from '../islands'
import { clashes } from './clash'
import { keepsNear } from './encounters'
import type { Lab } from './lab'
import { asPiece, cellsOfPiece, isShip, periodOf, type Effort, type Piece } from './pieces'

/** Ships that stay near each other for ever are taken as one, which must be a ship too. */
export function inFormations(ships: Piece[], lab: Lab, effort: Effort): Piece[] | undefined {
  const groups = new Groups(ships.length)
  ships.forEach(({ track }, index) => {
    for (let other = 0; other < index; other++) {
      if (keepsNear(track, ships[other].track, 2 * lab.rule.range)) groups.merge(index, other)
    }
  })
  const formations = groups.sort(ships)
  if (formations.length === ships.length) return ships
  const joined = formations.map((members) => {
    if (members.length === 1) return members[0]
    const cells = members.flatMap((ship) => cellsOfPiece(ship, 0))
    const formation = asPiece(asIsland(cells.sort(inReadingOrder)), lab, effort)
    return formation && isShip(formation) ? formation : undefined
  })
  return joined.every((ship) => !!ship) ? inFormations(joined, lab, effort) : undefined
}

/** Whether pieces that stay in place leave each other alone. Still lifes do, since they are islands for ever. */
export function standApart(pieces: Piece[], lab: Lab): boolean {
  return pieces.every((piece) => {
    if (piece.phases.length === 1) return true
    const neighbours = pieces.filter(
      (other) => other !== piece && keepsNear(piece.track, other.track, 2 * lab.rule.range),
    )
    const period = neighbours.length > 0 ? periodOf([piece, ...neighbours]) : 0
    for (let time = 0; time < period; time++) {
      if (clashes(piece, neighbours, undefined, time, lab)) return false
    }
    return true
  })
}
