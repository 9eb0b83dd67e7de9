import type { Board, Pattern, PatternFormat } from 'lifeboard'
import { keeping } from '../keep/keeping'
import { givenName } from '../keep/names'
import { complain } from '../ui'
import { gollyCaveat } from './gollyCaveat'

export const FORMATS: Record<PatternFormat, { label: string; extension: string }> = {
  rle: { label: 'RLE', extension: 'rle' },
  plaintext: { label: 'Plaintext', extension: 'cells' },
  life106: { label: 'Life 1.06', extension: 'lif' },
  macrocell: { label: 'Macrocell', extension: 'mc' },
}

/** Long enough for a browser that asks where to save before it reads the file. */
const URL_LIFETIME_MS = 120_000

/** A name that every file system takes, whatever the pattern is called. */
export function fileName(patternName: string | undefined, extension: string): string {
  const words = patternName?.slice(0, 60).match(/[\p{L}\p{N}]+/gu) ?? ['lifeboard']
  return `${words.join('-').toLowerCase()}.${extension}`
}

export function download(file: Blob, extension: string, name = keeping().name): void {
  const link = document.createElement('a')
  link.download = fileName(name, extension)
  link.href = URL.createObjectURL(file)
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), URL_LIFETIME_MS)
}

/** The board, under the name that it has in the list. */
export async function namedPattern(board: Board): Promise<Pattern> {
  const pattern = await board.getPattern()
  return { ...pattern, name: givenName(keeping().name) ?? pattern.name }
}

export async function downloadPattern(board: Board, format: PatternFormat): Promise<void> {
  const pattern = await namedPattern(board)
  download(new Blob([await board.getText(format, pattern)]), FORMATS[format].extension)
  const caveat = gollyCaveat(pattern, format)
  if (caveat) complain(caveat)
}
