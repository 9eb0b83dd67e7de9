import { gridRect, sameGrid, type Grid } from '@engine/grid/topology'
import { translate } from '@engine/pattern/crop'
import { parseRule } from '@engine/rules/parseRule'
import { reshapePattern, resolveGrid, type WorldOptions } from '@engine/setup'
import { constrain } from '../view/camera'
import type { Board } from './board'
import { checkPositive } from './checks'
import type { Core } from './core'
import { agreeOnRule, homeCamera, install, startingAt } from './install'
import { filling, hasSize } from './start'

interface Shape {
  rule?: string
  grid: Grid | undefined
  fills: boolean
  cellSize?: number
}

/** Keeps the cells in their places under another rule or grid. */
async function reshape(core: Core, shape: Shape, { undoable = true } = {}): Promise<void> {
  const { state } = core
  const { rule = state.rule, cellSize = state.cellSize } = shape
  const fills = shape.fills && shape.grid !== undefined
  const gridStays = sameGrid(shape.grid, state.grid ?? undefined)
  if (gridStays && rule === state.rule) {
    core.set({ fills, cellSize })
    return goHome(core)
  }

  const before = await core.moment()
  let source = core.uncut ?? before.pattern
  if (shape.grid && !state.grid) {
    // The board is laid over the middle of the view.
    const dx = Math.round(shape.grid.columns / 2 - state.camera.x)
    const dy = Math.round(shape.grid.rows / 2 - state.camera.y)
    source = { ...source, tree: translate(source.tree, dx, dy) }
  }
  const pattern = reshapePattern(source, rule, shape.grid)
  const sameSize =
    shape.grid?.columns === state.grid?.columns && shape.grid?.rows === state.grid?.rows
  const cameraStays = !shape.grid || (sameSize && cellSize === state.cellSize)
  await install(core, startingAt(pattern, { fills, gridAsked: core.gridAsked }), {
    camera: !undoable ? (core.home ?? 'stay') : cameraStays ? 'stay' : 'overview',
    changes: undoable
      ? { cellSize }
      : { error: state.error, warnings: state.warnings, selection: state.selection },
    commit: () => {
      core.leave(undoable ? before : undefined)
      core.uncut = pattern.tree.population < source.tree.population ? source : null
    },
  })
}

/** Follows the element: a board that fills it grows with it, and never shrinks. */
export async function followElement(core: Core): Promise<void> {
  const { grid, fills, cellSize } = core.state
  if (!grid || !fills) return goHome(core)
  const grown = filling(grid, core.measured, cellSize, gridRect(grid))
  await reshape(core, { grid: grown, fills }, { undoable: false })
}

async function goHome(core: Core): Promise<void> {
  // A pattern on the plane has moved on since it was framed, and so is not framed again.
  const { home, state } = core
  if (home && (state.grid || home !== 'overview'))
    core.set({ camera: homeCamera(core, home, state) })
  await core.refresh()
}

/** Changes the rule and the grid. Whatever the world leaves out stays as it is. */
export async function changeWorld(core: Core, world: WorldOptions, fill?: boolean): Promise<void> {
  const { grid: present, fills: filled, rule, cellSize } = core.state
  const fills = fill ?? (!hasSize(world) && (filled || !present))
  // A new topology alone leaves the size be, unless it needs another shape.
  const resizes = fills && (!filled || fill === true || world.topology === 'sphere')
  const grid = resolveGrid(world, resizes && world.topology ? undefined : (present ?? undefined))
  await reshape(core, {
    rule: agreeOnRule(core, parseRule(world.rule ?? rule).rule.name),
    grid: grid && resizes ? filling(grid, core.measured, cellSize) : grid,
    fills,
  })
  core.gridAsked ||= world.topology !== undefined || hasSize(world)
}

export async function setCellSize(core: Core, cellSize: number): Promise<void> {
  checkPositive('cellSize', cellSize)
  const { grid, fills, camera } = core.state
  core.home = fills ? 'overview' : null
  if (grid && fills)
    return reshape(core, { grid: filling(grid, core.measured, cellSize), fills, cellSize })
  core.set({ cellSize, camera: constrain({ ...camera, zoom: cellSize }, grid) })
  await core.refresh()
}

/** Commands that change the rule, the grid or the cell size. */
export function reshapingCommands(core: Core): Pick<Board, 'setRule' | 'setGrid' | 'setCellSize'> {
  return {
    setRule: (rule) => core.enqueue(() => changeWorld(core, { rule })),
    setGrid: ({ topology, columns, rows, fill }) =>
      core.enqueue(() => changeWorld(core, { topology, columns, rows }, fill)),
    setCellSize: (pixels) => core.enqueue(() => setCellSize(core, pixels)),
  }
}
