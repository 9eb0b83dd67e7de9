export { align } from './align'
export { CellWriter, treeOf } from './cellWriter'
export { sameCells } from './compare'
export { crop } from './crop'
export { landAt, moveTo, translate } from './move'
export { overlay } from './overlay'
export { patternData, unwrapPattern, type Pattern, type PatternData } from './pattern'
export { sampleTree } from './sample'
export { stretchAt } from './stretch'
export { shrinkToFit } from './shrink'
export { soupTree, type SoupOptions } from './soup'
export {
  middleSquare,
  symmetricSoup,
  type SoupSymmetry,
  type SymmetricSoupOptions,
} from './symmetricSoup'
export { transformTree, transformWithin, type Transform } from './transform'
export { bytesOf, cellAt, cellsOf, NO_CELLS, type Cell, type CellTree } from './tree'
export { turnCells, turnsAsBox } from './turnCells'
export { finish, type Work } from './work'
