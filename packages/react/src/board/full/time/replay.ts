import type { Document } from '../../core/document/document'
import { show } from '../../core/frames'
import { grow } from '../placing/grow'
import { advance, type Move } from './advance'

/** The part of the run that holds a generation. A run has several if the board grew during it. */
const partAt = (document: Document, generation: number): Document =>
  document.earlier && generation < document.start.generation
    ? partAt(document.earlier, generation)
    : document

/**
 * Going back is a replay from a checkpoint, and so is exact on every algorithm. It shows nothing
 * until it arrives, and otherwise leaves the board where it was. If it goes back to before the board
 * grew, it carries that generation onto the present grid, which is an edit.
 */
export const replay: Move = async (full, target, shouldEnd) => {
  const { view, driver, recall } = full
  const document = full.document()
  const part = partAt(document, target)
  const checkpoint = recall.checkpointFor(target, part.start)
  const present = await driver.save()
  let arrived = false
  try {
    await driver.open(checkpoint, part.start)
    const from = checkpoint.generation
    if (from < target && !(await advance(full, { from, target, shown: false }, shouldEnd)))
      return false
    if (part === document)
      await show(full, await recall.retraced(await driver.frame(view.request())))
    else {
      const { start, past, earlier } = part
      await grow(full, { ...document, start, past, earlier, uncut: undefined }, document.start.grid)
    }
    return (arrived = true)
  } finally {
    if (!arrived) await show(full, await driver.open(present, document.start, view.request()))
  }
}
