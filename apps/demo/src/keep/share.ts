import type { Board, PatternFormat } from 'lifeboard'
import { copyText } from '../exports/copyText'
import { downloadPattern, namedPattern } from '../exports/deliver'
import { encodeLink } from './link'
import { viewOf } from './snapshot'

/** Past this, only a macrocell's repetition could make a link short enough. */
const MAX_RLE_POPULATION = 2 ** 18

/** The board as a link's fragment, or null if it is too large for one. */
export async function fragmentFor(board: Board): Promise<string | null> {
  const pattern = await namedPattern(board)
  const view = viewOf(board.getState())
  const encode = async (format: PatternFormat): Promise<string | null> =>
    encodeLink({ ...view, cells: await board.getText(format, pattern) })
  const small = pattern.population <= MAX_RLE_POPULATION
  return (small && (await encode('rle'))) || encode('macrocell')
}

async function linkOrDownload(board: Board): Promise<string> {
  const fragment = await fragmentFor(board)
  if (fragment) return new URL(fragment, location.href).href
  await downloadPattern(board, 'macrocell')
  throw new Error(
    'This pattern is too large for a link, so it was downloaded as a file to send instead.',
  )
}

/** Copies a link to the board, or else downloads it and rejects. */
export const share = (board: Board): Promise<void> =>
  copyText(linkOrDownload(board), 'Link copied.')
