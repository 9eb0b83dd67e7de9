// The cells that a script pastes at its start are part of its pattern, wherever that is shown.
import type { LifeWarning } from '@engine/errors'
import { NO_CELLS, type PatternData } from '@engine/pattern'
import { contextOf, LIFE, placePattern, type RuleContext } from '@engine/rules'
import { anchorFollowing, type Opened } from './anchor'
import { reachesPastEdge } from './pastes'
import { placedScript, placePastes } from './placed'

const CUT_OFF: LifeWarning = {
  code: 'cells-cut-off',
  message: "The board's edge cuts off some of the cells that the pattern's script pastes.",
}

/** A pattern with its first pastes, in the states that a rule has. */
export const pastedUnder = (pattern: PatternData, rule: string, rules: RuleContext): Opened =>
  placePastes(placePattern(pattern, rule, pattern.grid, rules), rules.families)

/** Puts a pattern on a board with `lay`, which centres its first pastes too, and makes room for them. */
export function layWithPastes<Document extends Opened>(
  pattern: PatternData,
  lay: (pattern: PatternData) => Document,
  rules: RuleContext,
): Document {
  // The board's rule decides which states can be pasted, and laying no cells finds that rule.
  const board = lay({ ...pattern, tree: NO_CELLS }).start
  const { start, scriptGuesses } = pastedUnder(pattern, board.rule ?? LIFE, contextOf(board, rules))
  const whole = withCutsNamed(start, rules.families)
  const document = lay(whole)
  const laid = withCutsNamed(anchorFollowing(whole, document.start), rules.families)
  return { ...document, start: laid, scriptGuesses }
}

/** A run's start, with a warning if its grid has no room for a paste. */
export function withCutsNamed(start: PatternData, families?: RuleContext['families']): PatternData {
  const placed = !start.warnings.includes(CUT_OFF) && placedScript(start, families)
  const isCut = placed && reachesPastEdge(placed.script.pastes, placed.anchor, start)
  return isCut ? { ...start, warnings: [...start.warnings, CUT_OFF] } : start
}
