// The cells that a script pastes at its start are part of its pattern, wherever that is shown.
import type { LifeWarning } from '@engine/errors'
import { NO_CELLS, type PatternData } from '@engine/pattern'
import { contextOf, LIFE, placePattern, type RuleContext } from '@engine/rules'
import { anchorFollowing, type Opened } from './anchor'
import { laterPastes, placePastes } from './placed'

const MAY_BE_CUT: LifeWarning = {
  code: 'grid-differs',
  message:
    "The script's later pastes are meant for the infinite plane, and end at this board's edge.",
}

/** Puts a pattern on a board with `lay`, which centres its first pastes too, and makes room for them. */
export function layWithPastes<Document extends Opened>(
  pattern: PatternData,
  lay: (pattern: PatternData) => Document,
  rules: RuleContext,
): Document {
  // The board's rule decides which states can be pasted.
  const board = lay({ ...pattern, tree: NO_CELLS }).start
  const ruled = placePattern(pattern, board.rule ?? LIFE, pattern.grid, contextOf(board, rules))
  const { start: whole, scriptGuesses } = placePastes(ruled, rules.families)
  const document = lay(whole)
  const start = anchorFollowing(whole, document.start)
  const mayBeCut = start.grid && !pattern.grid && laterPastes(start, rules.families)
  const warnings = mayBeCut ? [...start.warnings, MAY_BE_CUT] : start.warnings
  return { ...document, start: { ...start, warnings }, scriptGuesses }
}
