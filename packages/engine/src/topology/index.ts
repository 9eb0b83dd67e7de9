export { checkRegion } from './checkRegion'
export {
  checkGrid,
  finite,
  gridRect,
  sameGrid,
  type AnyGrid,
  type Grid,
  type Topology,
  type Tube,
} from './grid'
export { gridViews } from './gridViews'
export { containsCell, containsRect, grown, intersection, overlaps, type Rect } from './rect'
export { modulo, wrapCell, type Point } from './wrap'
export type { CellShape, Lattice, LatticeName } from './lattices/lattice'
export { LATTICES } from './lattices/named'
