import type { Board } from 'lifeboard'

const MAX_PATTERN_LENGTH = 200_000
const MAX_RLE_POPULATION = 2 ** 16

/** A component that shows the selection, or else the board. */
export async function reactSnippet(board: Board): Promise<string> {
  const { selection, population, colorMode } = board.getState()
  const format = population > MAX_RLE_POPULATION ? 'macrocell' : 'rle'
  const pattern = await board.getText(format, selection ?? undefined)
  if (pattern.length > MAX_PATTERN_LENGTH) {
    throw new Error('This pattern is too large for a snippet. Download it, and load the file.')
  }
  // The name and comments stay inside the literal, where only these three could end or alter it.
  const literal = pattern.replace(/\\|`|\$\{/g, '\\$&')
  return `import { LifeBoard } from 'lifeboard'

const pattern = \`${literal}\`

export function LifePattern() {
  return <LifeBoard pattern={pattern} colorMode="${colorMode}" defaultRunning />
}
`
}
