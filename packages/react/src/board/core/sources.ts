// Where a board's cells come from: text, files, soups and scripts.
import { soupTree, type CellTree, type PatternData, type SoupOptions } from '@engine/pattern'
import type { Rect } from '@engine/topology'
import type { Pastes } from '../../runner/driver'
import { LIGHT_CELLS } from '../../runner/weight'
import type { Core } from './core'
import type { Document } from './document/document'
import { isFile, LIGHT_TEXT_LENGTH, readAtOnce, type PatternSource } from './document/source'
import type { TaskName } from './queue/tasks'

/** Reads a pattern, and loads the family of its rule. */
export async function read(core: Core, source: PatternSource): Promise<PatternData> {
  const pattern =
    readAtOnce(source, core.rules.context(core.document().start)) ??
    (await readLater(core, source as string | Blob | Uint8Array))
  await core.rules.load(pattern)
  return pattern
}

async function readLater(
  { rules, document, load }: Core,
  source: string | Blob | Uint8Array,
): Promise<PatternData> {
  if ((source instanceof Blob ? source.size : source.length) <= LIGHT_TEXT_LENGTH) {
    const { readText, textOf } = await load.formats()
    const text = isFile(source) ? await textOf(source) : source
    // A small gzip may hold a long text.
    if (text !== undefined && text.length <= LIGHT_TEXT_LENGTH)
      return readText(text, rules.context(document().start))
  }
  return (await load.full()).readInWorker(source)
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

/** Whether a pattern's comments may hold a script that pastes cells. It spares other boards a download. */
export const mayHavePastes = ({ comments }: PatternData): boolean =>
  comments.some((line) => line.includes('[[')) && comments.some((line) => line.includes('PASTE'))

/** A newly loaded document, with the cells that its script pastes at the start. */
export async function withPastes({ rules, load }: Core, document: Document): Promise<Document> {
  if (!mayHavePastes(document.start)) return document
  return (await load.formats()).placePastes(document, rules.families)
}

/** The cells that a script pastes later in the run that has this start. */
export async function pastesOf(
  { rules, load }: Core,
  start: PatternData,
): Promise<Pastes | undefined> {
  if (mayHavePastes(start)) return (await load.formats()).laterPastes(start, rules.families)
}
