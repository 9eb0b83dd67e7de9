// A server cannot wait for a download, and has no budget to keep. So the package's `#server` import
// is this file there, and `none.ts` in a browser.
import { mayHavePastes, parsePatternData } from '@engine/formats'
import { unwrapPattern, type Pattern, type PatternData } from '@engine/pattern'
import { MAX_SVG_CELLS, pictureOf } from '@engine/pictures'
import { everyFamily, LIFE, type RuleContext } from '@engine/rules'
import type { Shared } from '../board/core/core'
import { initialState } from '../board/core/initialState'
import { stillView } from '../components/stillView'
import { svgPropsOf, type SvgProps } from '../components/svgProps'
import { cssColor } from '../render/colors'
import type { Look } from '../render/renderer'
import { pastedUnder } from '../script/firstPastes'

/** Reads any format and any family at once, and makes a script's first pastes. */
function read(source: Pattern | string, given?: RuleContext, rule?: string): PatternData {
  const rules = { ...given, families: everyFamily, ruleOfStates: rule }
  const pattern =
    typeof source === 'string' ? parsePatternData(source, undefined, rules) : unwrapPattern(source)
  return mayHavePastes(pattern)
    ? pastedUnder(pattern, rule ?? pattern.rule ?? LIFE, rules).start
    : pattern
}

/** A board's first frame. It is left out if the look is at fault, which the board reports once it is drawn. */
function firstFrame(board: Shared, inline: boolean, look?: Look): SvgProps | undefined {
  const [{ options }, known] = [board.host, board.store.getState()]
  const { state, document } =
    known.revision > 0
      ? { state: known, document: board.document() }
      : initialState(options, {
          read: (source, rules) => read(source, rules, options.rule ?? options.defaultRule),
          families: everyFamily,
        })
  const { start } = document
  // Overlays go by the cells that the browser knows, if there are any, so the picture must too.
  const framed = known.bounds ? known : state
  try {
    const { region, box } = stillView(framed, options, inline)
    const drawing = {
      region,
      resolution: start.tree.population > MAX_SVG_CELLS ? undefined : Infinity,
      colors: { dying: cssColor('dying') },
      look,
    }
    return { ...svgPropsOf(pictureOf(start, drawing, everyFamily)), style: box }
  } catch {
    return undefined
  }
}

const code = { read, families: everyFamily, firstFrame }

export const server: typeof code | undefined = code
