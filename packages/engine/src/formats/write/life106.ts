import type { Work } from '../../pattern/work'
import type { PatternFile } from './file'
import { Output } from './output'
import { forEachRun } from './runs'
import { checkTwoStates, labelledNotes, ruleToWrite } from './twoStates'

export function* writeLife106(file: PatternFile): Work<string> {
  checkTwoStates(file, 'Life 1.06')
  const { tree, name, author, comments } = file
  const rule = ruleToWrite(file)
  const output = new Output(
    '#Life 1.06\n' +
      labelledNotes('#D ', { Name: name, Author: author }, comments) +
      (rule && `#R ${rule}\n`),
  )
  output.expect(tree.population * '0 0\n'.length)
  yield* forEachRun(tree, (x, y, length) => {
    for (let done = 0; done < length; done++) output.write(`${x + done} ${y}\n`)
  })
  return output.toString()
}
