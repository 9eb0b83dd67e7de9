import type { Board } from 'lifeboard'
import { subjectOf } from './subject'

const MAX_PATTERN_LENGTH = 200_000
const MAX_RLE_POPULATION = 2 ** 16

/** A component that runs the selection, or else the board, as the board does. */
export async function reactSnippet(board: Board): Promise<string> {
  const subject = await subjectOf(board)
  const format = subject.population > MAX_RLE_POPULATION ? 'macrocell' : 'rle'
  const pattern = await board.getText(format, subject)
  if (pattern.length > MAX_PATTERN_LENGTH) {
    throw new Error('This pattern is too large for a snippet. Download it, and load the file.')
  }
  // The name and comments stay inside the literal, where only these three could end or alter it.
  const literal = pattern.replace(/\\|`|\$\{/g, '\\$&')
  const { speed, colorMode, palette, stopWhen, following } = board.getState()
  const props = [
    'pattern={pattern}',
    `colorMode="${colorMode}"`,
    palette !== 'default' && `palette="${palette}"`,
    stopWhen !== 'never' && `stopWhen="${stopWhen}"`,
    following && 'following',
    `defaultSpeed={${speed}}`,
    'defaultRunning',
  ].filter(Boolean)
  // A script may paste cells as the pattern runs.
  const scripted = subject.comments.some((line) => line.includes('[['))
  // As on this page, a script's colours take the place of the colours by age.
  const player = `<PatternScript${colorMode === 'age' ? ' overrideColors' : ''} />`
  return `import { LifeBoard${scripted ? ', PatternScript' : ''} } from 'lifeboard'

const pattern = \`${literal}\`

export function LifePattern() {
  return <LifeBoard ${props.join(' ')}${scripted ? `>${player}</LifeBoard>` : ' />'}
}
`
}
