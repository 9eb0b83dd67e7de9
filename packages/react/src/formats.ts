import { readText, wrapPattern } from '@engine/formats'
import { unwrapPattern, type Pattern, type PatternData } from '@engine/pattern'
import { familiesFor, type RuleContext } from '@engine/rules'
import { placePastes } from './script/placed'

export { readText } from '@engine/formats'
export { layWithPastes, withCutsNamed } from './script/firstPastes'
export { laterPastes } from './script/placed'

/** A backdrop shows only live cells, so it has no use for a History rule's marks. */
export const readForBackdrop = async (text: string): Promise<Pattern> =>
  wrapPattern(await readText(text, { marks: false }))

/** A pattern with its script's first pastes, and the code for its rule. */
export async function readForPreview(
  source: Pattern | string,
): Promise<{ pattern: PatternData; families?: RuleContext['families'] }> {
  const pattern = typeof source === 'string' ? await readText(source) : unwrapPattern(source)
  const families = await familiesFor(pattern)
  return { pattern: placePastes(pattern, families).start, families }
}
