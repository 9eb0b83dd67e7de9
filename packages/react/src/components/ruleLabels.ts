import type { RulePreset } from '@engine/catalog'
import { plural } from '@engine/limits'

/** The words of `<RuleEditor>`. */
export const RULE_LABELS = {
  ruleHalves: { birth: 'Born with', survival: 'Survives with' },
  ruleNeighbours: (count: number): string => plural(count, 'neighbour'),
  ruleStates: 'States',
  ruleStatesMistake: 'Type a whole number from 2 to 256.',
  ruleSurprise: 'Surprise me',
  ruleNotCounts: 'This rule does more than count neighbours, so it has no toggles.',
  ruleKills: 'This rule kills the present board at once.',
  ruleKillsAll: 'This rule kills the present board at once, and every soup that was tried.',
  ruleDescription: ({ description }: RulePreset): string => description,
  ruleExample: 'Show an example',
}
