// Where a board's cells come from: text, files, soups and scripts.
import { mayHavePastes } from '@engine/formats'
import { soupTree, type CellTree, type PatternData, type SoupOptions } from '@engine/pattern'
import type { Rect } from '@engine/topology'
import type { Pastes } from '../../runner/driver'
import { LIGHT_CELLS } from '../../runner/weight'
import type { Core } from './core'
import type { Document } from './document/document'
import { isShortText, readAtOnce, type PatternSource } from './document/source'
import type { TaskName } from './store/state'

/** Reads a pattern, and loads the family of its rule. */
export async function read(
  { host, rules, document, load }: Core,
  source: PatternSource,
): Promise<PatternData> {
  const { start, chosenRule } = document()
  const ruleOfStates = host.options.rule ?? chosenRule?.rule ?? host.options.defaultRule
  const context = { ...rules.context(start), ruleOfStates }
  const pattern =
    readAtOnce(source, context) ??
    (isShortText(source)
      ? await (await load.formats()).readText(source, context)
      : await (await load.full()).readInWorker(source as string | Blob | Uint8Array, context))
  await rules.load(pattern)
  return pattern
}

export async function makeSoup(
  { load }: Core,
  region: Rect,
  { density, seed }: SoupOptions,
  task: TaskName,
): Promise<CellTree> {
  return region.width * region.height > 4 * LIGHT_CELLS
    ? (await load.full()).soupInWorker(region, { density, seed }, task)
    : soupTree(region, { density, seed })
}

/** The document that `lay` makes of a pattern, along with the cells that its script pastes at the start. */
export async function withPastes(
  { rules, load }: Core,
  pattern: PatternData,
  lay: (pattern: PatternData) => Document,
): Promise<Document> {
  if (!mayHavePastes(pattern)) return lay(pattern)
  return (await load.formats()).layWithPastes(pattern, lay, rules.context())
}

/** The cells that a script pastes later in the run that has this start. */
export async function pastesOf(
  { rules, load }: Core,
  start: PatternData,
): Promise<Pastes | undefined> {
  if (mayHavePastes(start)) return (await load.formats()).laterPastes(start, rules.families)
}
