import type { PatternData } from '../pattern/pattern'
import { loadFamilies } from '../rules/familiesFor'
import { needsFamilies } from '../rules/needsFamilies'
import type { RuleContext, RuleOptions } from '../rules/rule'
import { parsePatternData } from './parsePatternData'

/** Once a text has needed the families, no later text is read twice. */
let fetched: RuleContext['families']

/** Reads a text as `parsePattern` does. It fetches the families only if the text's rule needs them. */
export async function readText(
  text: string,
  { ruleFiles, marks, families = fetched }: RuleContext = {},
): Promise<PatternData> {
  const options = { ruleFiles, marks }
  if (!families) {
    const pattern = readInLife(text, options)
    if (pattern) return pattern
    families = fetched = await loadFamilies()
  }
  return parsePatternData(text, undefined, { ...options, families })
}

/** The pattern, unless its rule needs the families. A first reading finds that rule, as it is spelt. */
function readInLife(text: string, options: RuleOptions): PatternData | undefined {
  let beyondLife = false
  const onRule = (rule: string, known: RuleOptions): void => {
    beyondLife ||= needsFamilies(rule, known)
  }
  try {
    const pattern = parsePatternData(text, undefined, { ...options, asSpelt: true, onRule })
    return beyondLife ? undefined : pattern
  } catch (error) {
    // Only the real rule can tell what is wrong with its cells.
    if (beyondLife) return undefined
    throw error
  }
}
