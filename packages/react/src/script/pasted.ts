import { cellAt, cellsOf, crop, overlay, treeOf, type Cell, type CellTree } from '@engine/pattern'
import type { Clip, PasteMode } from './script'

/** The ground after some clips have been pasted on it, in their order. */
export function pasted(ground: CellTree, clips: (Clip & { mode: PasteMode })[]): CellTree {
  let batch: CellTree[] = []
  for (const [index, { mode, tree, box }] of clips.entries()) {
    if (mode.clears) ground = overlay(ground, overlay(crop(ground, box), tree, 'erase'), 'erase')
    batch.push(tree)
    if (!mode.clears && clips[index + 1]?.mode === mode) continue
    ground = laid(ground, batch, mode)
    batch = []
  }
  return ground
}

/** By halves, so that thousands of pastes do not each rebuild the whole. */
function merged(trees: CellTree[], how: 'draw' | 'flip'): CellTree {
  if (trees.length === 1) return trees[0]
  const half = trees.length >> 1
  return overlay(merged(trees.slice(0, half), how), merged(trees.slice(half), how), how)
}

/** The ground with the cells of some trees combined into it. */
function laid(ground: CellTree, trees: CellTree[], mode: PasteMode): CellTree {
  if (mode.states > 2) return laidByState(ground, trees, mode)
  const [onDead, onLive] = [mode.combine(1, 0), mode.combine(1, 1)]
  if (!onDead) return onLive ? ground : overlay(ground, merged(trees, 'draw'), 'erase')
  const how = onLive ? 'draw' : 'flip'
  return overlay(ground, merged(trees, how), how)
}

function laidByState(ground: CellTree, trees: CellTree[], mode: PasteMode): CellTree {
  const patch = merged(trees, 'draw')
  // Trees that overlap must go on in turn.
  if (patch.population < trees.reduce((sum, { population }) => sum + population, 0)) {
    const half = trees.length >> 1
    return laidByState(laidByState(ground, trees.slice(0, half), mode), trees.slice(half), mode)
  }
  function* combined(): Generator<Cell> {
    for (const [x, y, state] of cellsOf(patch))
      yield [x, y, mode.combine(state, cellAt(ground, x, y))]
  }
  return overlay(overlay(ground, patch, 'erase'), treeOf(combined()), 'draw')
}
