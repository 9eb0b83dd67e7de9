import { inspectCell, type Inspection } from '@engine/analysis'
import { wrapPattern } from '@engine/formats'
import { crop, patternData, type Pattern, type PatternData } from '@engine/pattern'
import { ruleOf } from '@engine/rules'
import { checkRegion, finite, type Rect } from '@engine/topology'
import { reachesRound } from '../core/document/regions'
import type { Full } from './full'

/** The whole board with all that is known of it, or just the cells and the rule of a region. */
export async function cellsIn({ driver, rules }: Full, region?: Rect | null): Promise<PatternData> {
  const cells = await driver.save()
  if (!region) return { ...cells, warnings: [] }
  const { tree, rule, ruleFile } = cells
  // Under a rule that alternates, cells mean nothing without the parity of their generation.
  const generation = ruleOf(cells, rules.families).alternates ? cells.generation % 2 : 0
  return patternData(crop(tree, checkRegion(region)), { rule, ruleFile, generation })
}

export const getPattern = async (full: Full, region?: Rect): Promise<Pattern> =>
  wrapPattern(await cellsIn(full, region))

/** The cells to analyse. A region that reaches round the board keeps the grid, for objects across its edges. */
export async function objectsIn(full: Full, region?: Rect): Promise<PatternData> {
  const [cells, grid] = [await cellsIn(full, region), finite(full.document().start.grid)]
  return region && grid && reachesRound(region, grid) ? { ...cells, grid } : cells
}

export const inspectionOf = async (full: Full, x: number, y: number): Promise<Inspection> =>
  inspectCell(await full.driver.save(), x, y, full.rules.families)
