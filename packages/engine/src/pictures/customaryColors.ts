import type { Rule } from '../rules/rule'
import { hexOf, legible, rgbOf, USUAL_GROUNDS } from './legible'

/** Each state's customary colour, if it has one, made legible on a background. */
export function customaryColors(rule: Rule, background = ''): (string | undefined)[] {
  const ground = rgbOf(background)
  return Array.from({ length: rule.states }, (_, state) => {
    const color = state > 0 && rule.family !== 'life' && rgbOf(rule.stateColor(state) ?? '')
    return color ? hexOf(legible(color, ground ? [ground] : USUAL_GROUNDS)) : undefined
  })
}
