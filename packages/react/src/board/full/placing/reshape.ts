import { mayHavePastes } from '@engine/formats'
import { checkPositive } from '@engine/limits'
import { contextOf, parseRule, resolveGrid, type WorldOptions } from '@engine/rules'
import { containsRect, finite, sameGrid } from '@engine/topology'
import { hasSize, ruleChoice } from '../../core/document/placeStart'
import { refresh } from '../../core/frames'
import { siteOf } from '../../core/siteOf'
import { agreeOnRule } from '../askParent'
import { change } from '../change'
import type { Full } from '../full'
import { presentMoment } from '../history/moment'
import { arrange } from './arrange'
import { reshaped } from './place'
import { zoomedOnCells } from './zoom'

/** How `setGrid` finds a size, and what that does to the cells. */
export interface Sizing {
  /** Takes the size from the element. */
  fill?: boolean
  /** Moves a drawing that would be cut off or torn to the middle. */
  recentre?: boolean
}

interface ReshapeOptions extends Sizing {
  cellSize?: number
  /** Whether the rule is somebody's choice, which later patterns with no rule then take. */
  chosen?: boolean
}

export const setRule = (full: Full, rule: string): Promise<void> =>
  reshape(full, { rule }, { chosen: true })

export const setGrid = (
  full: Full,
  { topology, columns, rows, fill, recentre }: Omit<WorldOptions, 'rule'> & Sizing,
): Promise<void> => reshape(full, { topology, columns, rows }, { fill, recentre })

export async function setCellSize(full: Full, cellSize: number): Promise<void> {
  checkPositive('cellSize', cellSize)
  const { store, camera } = full
  if (store.getState().fills) {
    camera.setHome('overview')
    return reshape(full, {}, { fill: true, recentre: true, cellSize })
  }
  store.changeSettings({ cellSize })
  camera.set(zoomedOnCells(full, cellSize))
  await refresh(full)
}

/** Follows new options. `earlier` holds the last ones, if the grid's options are among the new. */
export async function followWorld(
  full: Full,
  { rule, topology, columns, rows }: WorldOptions,
  earlier?: WorldOptions,
): Promise<void> {
  const present = full.store.getState().rule
  await full.rules.load(rule)
  const { rules } = siteOf(full)
  // A parent that only hands back the rule of a loaded pattern has not chosen it.
  const chosen = rule !== undefined && parseRule(rule, rules).rule.name !== present
  // The grid's options win over a suffix, but a plain new rule leaves the grid as the user has it.
  if (!earlier && !hasSize({ rule }, rules))
    return reshape(full, { rule: rule ?? present }, { chosen })
  const world = { rule, topology, columns, rows }
  const sizeDropped = earlier && hasSize(earlier, rules) && !hasSize(world, rules)
  const grid = resolveGrid({ ...world, ...rules })
  const edges = grid ? finite(grid)?.topology : 'infinite'
  await reshape(full, { ...world, topology: edges }, { fill: sizeDropped || undefined, chosen })
}

/** Changes the rule and the grid, and keeps the cells. Whatever `world` leaves out stays as it is. */
async function reshape(full: Full, world: WorldOptions, options: ReshapeOptions): Promise<void> {
  const before = full.store.getState()
  const { fill, recentre, chosen, cellSize = before.cellSize } = options
  const { start } = full.document()
  await full.rules.load(world.rule)
  // A rule that is asked for is read with the options' files. Otherwise the present one stays as it is.
  const rules =
    world.rule === undefined
      ? contextOf(start, { families: full.rules.families })
      : full.rules.context(start)
  const rule = await agreeOnRule(full, parseRule(world.rule ?? before.rule, rules).rule.name)
  const present = await presentMoment(full)
  const site = { ...siteOf(full), cellSize, rules: { ...rules, families: full.rules.families } }
  const reshaping = { rule, world, fill, arrange: recentre ? arrange : undefined }
  const placed = reshaped(present.document, present.cells, site, reshaping)
  const next = chosen ? { ...placed, chosenRule: ruleChoice(placed.start) } : placed
  if (next.start === start) {
    // The cells, rule and grid are unchanged. Only `gridFrom`, `cellSize` or `chosenRule` may differ.
    await change(full, next, { cause: 'grid', camera: 'stay', at: present })
    full.camera.reframe()
    return refresh(full)
  }

  const { grid } = next.start
  const warned = mayHavePastes(next.start)
    ? (await full.load.formats()).withCutsNamed(next.start, full.rules.families)
    : next.start
  const [was, now] = [present.cells.tree.bounds, next.start.tree.bounds]
  const moved = (grid && !start.grid) || (was && now && !containsRect(was, now))
  const sameSize = grid?.columns === before.grid?.columns && grid?.rows === before.grid?.rows
  const stays = finite(grid) ? sameSize && cellSize === before.cellSize : !(grid && moved)
  await change(
    full,
    // Cells that have moved are no longer where their past is.
    { ...next, start: warned, past: moved ? undefined : full.recall.pastAt(present.cells) },
    { cause: sameGrid(grid, start.grid) ? 'rule' : 'grid', camera: stays ? 'stay' : 'overview' },
  )
}
