import { unwrapPattern, type Pattern } from '../pattern/pattern'
import { wrapPattern } from './wrapPattern'
import { transformTree, type Transform } from '../pattern/transform'

/** A turned or mirrored copy, with the same top-left corner. It belongs to no grid. */
export function transformPattern(pattern: Pattern, transform: Transform): Pattern {
  const { tree, ...info } = unwrapPattern(pattern)
  return wrapPattern({ ...info, grid: undefined, tree: transformTree(tree, transform) })
}
