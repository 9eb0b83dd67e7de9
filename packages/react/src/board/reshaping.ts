import { gridRect, sameGrid, type Grid } from '@engine/grid/topology'
import { translate } from '@engine/pattern/crop'
import { parseRule } from '@engine/rules/parseRule'
import { reshapePattern, resolveGrid } from '@engine/setup'
import { constrain } from '../view/camera'
import type { Board } from './board'
import { checkPositive } from './checks'
import type { Core } from './core'
import { homeCamera, install, startingAt } from './install'
import { filling } from './start'

interface Shape {
  rule?: string
  grid: Grid | undefined
  fills: boolean
  cellSize?: number
}

/** Keeps the cells in their places under another rule or grid. */
export async function reshape(core: Core, shape: Shape, { undoable = true } = {}): Promise<void> {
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
  const cameraStays =
    !shape.grid || (sameSize && cellSize === state.cellSize) || (!undoable && !core.cameraAtHome)
  await install(core, startingAt(pattern, fills), {
    camera: cameraStays ? 'stay' : 'home',
    changes: undoable ? { cellSize } : { error: state.error, warnings: state.warnings },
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
  if (core.cameraAtHome && core.state.grid) core.set({ camera: homeCamera(core, core.state) })
  await core.refresh()
}

/** The grid of these edges, sized by the element if `fills`. */
export const sized = (
  core: Core,
  grid: Grid | undefined,
  fills: boolean,
  cellSize = core.state.cellSize,
): Grid | undefined => (grid && fills ? filling(grid, core.measured, cellSize) : grid)

export async function setCellSize(core: Core, cellSize: number): Promise<void> {
  checkPositive('cellSize', cellSize)
  const { grid, fills, camera } = core.state
  core.cameraAtHome = fills
  if (grid && fills)
    return reshape(core, { grid: sized(core, grid, fills, cellSize), fills, cellSize })
  core.set({ cellSize, camera: constrain({ ...camera, zoom: cellSize }, grid) })
  await core.refresh()
}

/** Commands that change the rule, the grid or the cell size. */
export function reshapingCommands(core: Core): Pick<Board, 'setRule' | 'setGrid' | 'setCellSize'> {
  return {
    setRule: (text) =>
      core.enqueue(async () => {
        const before = core.state
        const { rule, grid: suffix } = parseRule(text)
        await reshape(core, {
          rule: core.controls('rule') ? before.rule : rule.name,
          grid: resolveGrid({ rule: text }, before.grid ?? undefined),
          fills: before.fills && !suffix,
        })
        core.gridAsked ||= suffix !== undefined
        if (rule.name !== before.rule) core.options.onRuleChange?.(rule.name)
      }),
    setGrid: ({ topology, columns, rows, fill }) =>
      core.enqueue(async () => {
        const { grid: present, fills: filled } = core.state
        const fills = fill ?? ((columns ?? rows) === undefined && (filled || !present))
        // A new topology alone leaves the size be, unless it needs another shape.
        const resizes = fills && (!filled || fill === true || topology === 'sphere')
        const fallback = resizes && topology ? undefined : (present ?? undefined)
        const grid = resolveGrid({ topology, columns, rows }, fallback)
        await reshape(core, { grid: sized(core, grid, resizes), fills })
        core.gridAsked = true
      }),
    setCellSize: (pixels) => core.enqueue(() => setCellSize(core, pixels)),
  }
}
