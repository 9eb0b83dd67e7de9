export { checkRange, checkStyle } from './checkStyle'
export { cellOutline, gapOf, isSolid, type CellStyle } from './geometry'
export { joinEdges } from './joinEdges'
export {
  cellAround,
  depthOf,
  extentOf,
  middleFrom,
  project,
  slantOf,
  type Lattice,
} from './lattice'
export { hexOf, legible, rgbOf, USUAL_GROUNDS } from './legible'
export { outlineOf } from './outline'
export { DYING_COLOR, fadeOf, MAX_SVG_CELLS, pathsOf, type CellPath } from './paths'
export { pictureOf, type Picture, type SvgOptions } from './picture'
