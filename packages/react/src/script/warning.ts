import type { LifeWarning } from '@engine/errors'
import type { Script } from './script'

const MAX_NAMES = 20
const MAX_NAME_LENGTH = 60

/** Names all that is not played. */
export function warningFor(
  script: Pick<Script, 'ignored' | 'annotations' | 'captionColor' | 'colors'>,
  guesses: string[] = [],
): LifeWarning[] {
  const { ignored, annotations, captionColor } = script
  const colors = new Set([
    captionColor,
    ...script.colors.values(),
    ...annotations.map(({ color }) => color),
  ])
  const unknown = [...colors].filter(
    (color) => color && globalThis.CSS?.supports?.('color', color) === false,
  )
  const names = [...ignored, ...unknown.map((color) => `the colour ${color}`)]
  const listed = names
    .slice(0, MAX_NAMES)
    .map((name) => (name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH)}…` : name))
  const rest = names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : ''
  const message = [
    names.length > 0 && `Not played from the pattern's script: ${listed.join(', ')}${rest}.`,
    guesses.length > 0 && `The place of the script's ${guesses.join(' and ')} is a guess.`,
  ]
    .filter(Boolean)
    .join(' ')
  return message ? [{ code: 'script-ignored', message }] : []
}
