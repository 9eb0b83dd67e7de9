import type { PatternData } from '../pattern/pattern'
import { loadFamilies } from '../rules/familiesFor'
import { lifeRule } from '../rules/life/lifeRule'
import { readLife } from '../rules/life/readLife'
import { needsFamilies } from '../rules/needsFamilies'
import type { Rule, RuleReader } from '../rules/rule'
import { parsePatternData } from './parsePatternData'
import type { ReadContext } from './read/draft'

/** Reads a text as `parsePattern` does. It fetches the families only if the text's rule needs them. */
export async function readText(
  text: string,
  { families, ...options }: ReadContext = {},
): Promise<PatternData> {
  return (
    (!families && readInLife(text, options)) ||
    parsePatternData(text, undefined, { ...options, families: families ?? (await loadFamilies()) })
  )
}

/** The pattern, unless the text spells a rule that needs the families. Only reading it finds that spelling. */
function readInLife(text: string, options: ReadContext): PatternData | undefined {
  let beyondLife = false
  const families: RuleReader<Rule> = (spelling, refuse, known) => {
    beyondLife ||= needsFamilies(spelling, known)
    return beyondLife ? standIn(spelling) : readLife(spelling, refuse)
  }
  try {
    const pattern = parsePatternData(text, undefined, { ...options, families })
    return beyondLife ? undefined : pattern
  } catch (error) {
    // Only the real rule can tell what is wrong with its cells.
    if (beyondLife) return undefined
    throw error
  }
}

/** A rule that has every state, so that the reading can go on. */
const standIn = (spelling: string): Rule => lifeRule(spelling, new Uint8Array(512), 256)
