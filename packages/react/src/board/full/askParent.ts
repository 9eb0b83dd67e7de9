// A parent that controls a value is asked before the board changes it, and has the last word.
import { LIFE, parseRule } from '@engine/rules'
import type { Core } from '../core/core'

/** The rule to go on with. The parent is asked first, so that no cell runs under the wrong one. */
export async function agreeOnRule(
  { host, rules, document }: Core,
  wanted: string,
): Promise<string> {
  const { start } = document()
  async function parents(): Promise<string> {
    const { rule = wanted } = host.options
    // The wanted rule may be known only by a file that has yet to reach the board.
    if (rule === wanted) return rule
    await rules.load(rule)
    return parseRule(rule, rules.context(start)).rule.name
  }
  if (!host.controls('rule') || wanted === (start.rule ?? LIFE)) return wanted
  if (wanted !== (await parents())) host.parent?.flush(() => host.emit('onRuleChange', wanted))
  return parents()
}

export function agreeOnGeneration({ host }: Core, wanted: number): number {
  const parents = (): number => Math.floor(host.options.generation ?? wanted)
  if (!host.controls('generation') || wanted === parents()) return wanted
  host.parent?.flush(() => host.emit('onGenerationChange', wanted))
  return parents()
}
