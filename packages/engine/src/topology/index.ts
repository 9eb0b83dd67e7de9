export {
  checkGrid,
  finite,
  gridRect,
  gridViews,
  sameGrid,
  type AnyGrid,
  type Grid,
  type Topology,
  type Tube,
} from './grid'
export { containsCell, containsRect, overlaps, type Rect } from './rect'
export { wrapCell, type Point } from './wrap'
