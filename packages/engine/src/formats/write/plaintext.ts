import { LifeError } from '../../errors'
import { spell } from '../../limits'
import type { Work } from '../../pattern/work'
import { boxOf, type PatternFile } from './file'
import { Output } from './output'
import { forEachRun } from './runs'
import { checkTwoStates, labelledNotes, ruleToWrite } from './twoStates'

/** Golly breaks a longer row in two. */
const MAX_WIDTH = 19_999

export function* writePlaintext(file: PatternFile): Work<string> {
  checkTwoStates(file, 'Plaintext')
  const { tree, name, author, comments, grid } = file
  const { x: left, y: top, width, height } = boxOf(file) ?? { x: 0, y: 0, width: 1, height: 1 }
  if (width > MAX_WIDTH) {
    throw new LifeError(
      'does-not-fit',
      `Plaintext holds ${spell(MAX_WIDTH)} columns, and this pattern has ${spell(width)}. Use RLE or macrocell.`,
    )
  }
  const fields = {
    Author: author,
    Rule: ruleToWrite(file),
    ...(grid && { Position: `${left},${top}` }),
  }
  // The name always has its line, or else the first comment would be taken for it.
  const output = new Output(
    `${`!Name: ${name}`.trimEnd()}\n${labelledNotes('!', fields, comments)}`,
  )
  output.expect((width + 1) * height)
  let [column, row] = [0, 0]
  const moveTo = (x: number, y: number): void => {
    for (; row < y; row++, column = 0) output.write(`${'.'.repeat(width - column)}\n`)
    output.write('.'.repeat(x - column))
  }
  yield* forEachRun(tree, (x, y, length) => {
    moveTo(x - left, y - top)
    output.write('O'.repeat(length))
    column = x - left + length
  })
  moveTo(0, height)
  return output.toString()
}
