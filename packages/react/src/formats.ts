import { readText, wrapPattern } from '@engine/formats'
import type { Pattern } from '@engine/pattern'

export { readText } from '@engine/formats'
export { laterPastes, placePastes } from './script/placed'

/** A backdrop shows only live cells, so it has no use for a History rule's marks. */
export const readForBackdrop = async (text: string): Promise<Pattern> =>
  wrapPattern(await readText(text, { marks: false }))
export { anchoredFor } from './script/anchor'
