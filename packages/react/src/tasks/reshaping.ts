import { sameGrid, type Grid } from '@engine/topology/grid'
import { translate } from '@engine/pattern/move'
import { parseRule } from '@engine/rules/parseRule'
import { reshapePattern } from '@engine/rules/reshape'
import { resolveGrid, type WorldOptions } from '@engine/rules/world'
import { constrain } from '../view/camera'
import type { Board } from '../board/board'
import { checkPositive } from '../board/checks'
import type { Core } from '../board/core'
import { agreeOnRule, goHome, install, startingAt } from '../board/install'
import type { BoardOptions } from '../board/options'
import { filling, hasSize } from '../board/start'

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

/** Changes the rule and the grid. Whatever the world leaves out stays as it is. */
async function changeWorld(core: Core, world: WorldOptions, fill?: boolean): Promise<void> {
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

async function setCellSize(core: Core, cellSize: number): Promise<void> {
  checkPositive('cellSize', cellSize)
  const { grid, fills, camera } = core.state
  core.home = fills ? 'overview' : null
  if (grid && fills)
    return reshape(core, { grid: filling(grid, core.measured, cellSize), fills, cellSize })
  core.set({ cellSize, camera: constrain({ ...camera, zoom: cellSize }, grid) })
  await core.refresh()
}

type ReshapingCommands = Pick<Board, 'setRule' | 'setGrid' | 'setCellSize'> & {
  /** Follows new props. `regridded` holds the earlier ones, if those of the grid are among the new. */
  followWorld(options: BoardOptions, regridded?: BoardOptions): Promise<void>
  /** Follows a new algorithm or memory budget. */
  retune(): Promise<void>
  /** Follows a larger element, which is nothing to undo. */
  grow(grid: Grid): Promise<void>
}

/** Commands that change the rule, the grid or the cell size. */
export function reshapingCommands(core: Core): ReshapingCommands {
  return {
    setRule: (rule) => changeWorld(core, { rule }),
    setGrid: ({ topology, columns, rows, fill }) =>
      changeWorld(core, { topology, columns, rows }, fill),
    setCellSize: (pixels) => setCellSize(core, pixels),
    followWorld({ rule, topology, columns, rows }, regridded) {
      // The grid's props win over a suffix, but a plain new rule leaves the grid as the user has it.
      if (!regridded && !hasSize({ rule })) return changeWorld(core, { rule })
      const world = { rule, topology, columns, rows }
      const sizeDropped = regridded && hasSize(regridded) && !hasSize(world)
      const edges = resolveGrid(world)?.topology ?? 'infinite'
      return changeWorld(core, { ...world, topology: edges }, sizeDropped || undefined)
    },
    async retune() {
      await core.driver.open(await core.driver.save(), core.driver.origin)
      core.history.trim()
      await core.refresh()
    },
    grow: (grid) => reshape(core, { grid, fills: true }, { undoable: false }),
  }
}
