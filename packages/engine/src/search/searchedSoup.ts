import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import { refusalOf } from '../analysis/ash/survey'
import { LifeError } from '../errors'
import { wrapPattern } from '../formats/wrapPattern'
import { checkChoice, checkInteger, refuseValue } from '../limits'
import { patternData, type Pattern, type PatternData } from '../pattern/pattern'
import { NO_CELLS } from '../pattern/tree'
import { resolvePattern } from '../rules/resolvePattern'
import { withoutMarks } from '../rules/withoutMarks'
import { everyStepper } from '../steppers/everyStepper'
import { layOut, SEARCH_SYMMETRIES, type SearchSymmetry } from './symmetries'

/** What decides a search's soups. */
export interface SoupSource {
  /** Any text. A soup is the SHA-256 of this, followed by the soup's number in decimal. */
  seed: string
  /** Any rule that `census` takes, without a grid. The default is B3/S23. */
  rule?: string
  /** The default is C1, which is none. */
  symmetry?: SearchSymmetry
}

/** Checks a source, and gives its soups by number. */
export function soupsOf({
  seed,
  rule,
  symmetry = 'C1',
}: SoupSource): (soup: number) => PatternData {
  if (typeof seed !== 'string') refuseValue('seed', 'text', seed)
  checkChoice('symmetry', symmetry, SEARCH_SYMMETRIES)
  const { families } = everyStepper
  const empty = withoutMarks(resolvePattern(patternData(NO_CELLS), { rule, families }), families)
  const refusal = refusalOf(empty, everyStepper)
  if (refusal) throw refusal
  if (empty.grid) {
    throw new LifeError(
      'unsupported-grid',
      `Soups are searched on the infinite plane, and ${rule} names a board.`,
    )
  }
  return (soup) => ({ ...empty, tree: layOut(sha256(utf8ToBytes(seed + soup)), symmetry) })
}

/** One soup of a search, by its number, as Catagolue makes it. */
export function searchedSoup(options: SoupSource & { soup: number }): Pattern {
  checkInteger('soup', options.soup, 0, Number.MAX_SAFE_INTEGER)
  return wrapPattern(soupsOf(options)(options.soup))
}
