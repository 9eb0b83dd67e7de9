import { MAX_COORDINATE } from '../../limits'
import type { Work } from '../../pattern/work'
import { formatRule } from '../../rules/formatRule'
import { boxOf, checkState, ruleSection, taggedNotes, type PatternFile } from './file'
import { Output } from './output'
import { forEachRun } from './runs'

const MAX_COLUMNS = 70

export function* writeRle(given: PatternFile): Work<string> {
  const file = forViewer(given)
  const { tree, generation, rule, grid, name, comments } = file
  // With no rule in the header, one in a comment would be run.
  const mayStateRule = [name, ...comments].some((note) => /(^\W*(the )?|")rule.+\w/i.test(note))
  const ruleText = file.ruleText ?? (mayStateRule && rule.name)
  const { x: left, y: top, width, height } = boxOf(file) ?? { x: 0, y: 0, width: 0, height: 0 }
  const placed = left !== 0 || top !== 0 || generation > 0 || grid
  const output = new Output(
    (placed ? `#CXRLE Pos=${left},${top}${generation ? ` Gen=${generation}` : ''}\n` : '') +
      taggedNotes(file) +
      `x = ${width}, y = ${height}${ruleText ? `, rule = ${ruleText}` : ''}\n`,
  )
  let column = 0
  const put = (count: number, symbol: string): void => {
    if (count === 0) return
    // A gap across the whole plane is one more than a double counts exactly.
    if (count > MAX_COORDINATE) {
      put(MAX_COORDINATE, symbol)
      return put(count - MAX_COORDINATE, symbol)
    }
    const item = count > 1 ? count + symbol : symbol
    if (column + item.length > MAX_COLUMNS) {
      output.write('\n')
      column = 0
    }
    output.write(item)
    column += item.length
  }

  const symbols = rule.states === 2 ? ['b', 'o'] : Array.from({ length: rule.states }, symbolOf)
  let [atX, atY] = [left, top]
  yield* forEachRun(tree, (x, y, length, state) => {
    checkState(state, rule)
    put(y - atY, '$')
    put(x - (y > atY ? left : atX), symbols[0])
    put(length, symbols[state])
    atX = x + length
    atY = y
  })
  put(1, '!')
  output.write(rule.forGolly ? `\n${ruleSection(rule.forGolly())}` : '\n')
  return output.toString()
}

/** The file in LifeViewer's terms, if the rule is one of its own. */
function forViewer(file: PatternFile): PatternFile {
  const written = file.rule.viewerFile?.write(file.tree, file.generation, file.grid)
  if (!written) return file
  return {
    ...file,
    tree: written.tree,
    home: written.home,
    ruleText: formatRule(written.rule, file.grid),
  }
}

function symbolOf(_: unknown, state: number): string {
  if (state === 0) return '.'
  const prefix = ' pqrstuvwxy'[Math.floor((state - 1) / 24)].trim()
  return prefix + String.fromCharCode(65 + ((state - 1) % 24))
}
