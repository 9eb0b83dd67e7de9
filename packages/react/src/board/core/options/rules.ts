import type { PatternData } from '@engine/pattern'
import { familiesFor, type RuleContext } from '@engine/rules'
import type { Host } from './host'

/** How one board reads rules: by its options, and with the further families once it has needed them. */
export class Rules {
  #families: RuleContext['families']

  constructor(private readonly host: Host) {}

  get families(): RuleContext['families'] {
    return this.#families
  }

  /** Fetches the family of a spelling, or of a pattern's rule. Work awaits this before it reads that rule. */
  async load(rule?: string | PatternData): Promise<void> {
    const families = await familiesFor(rule, this.context())
    this.#families ??= families
  }

  /** The context for a board that holds these cells, whose own rule file stays known. */
  context(present?: Pick<PatternData, 'ruleFile'>): RuleContext {
    const { ruleFiles = [], marks } = this.host.options
    const own = present?.ruleFile
    return { families: this.#families, marks, ruleFiles: own ? [...ruleFiles, own] : ruleFiles }
  }
}
