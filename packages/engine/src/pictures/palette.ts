import { LifeError } from '../errors'
import { toPatternData } from '../formats/toPatternData'
import type { Pattern } from '../pattern/pattern'
import { ruleOf } from '../rules/parseRule'
import type { Rule, RuleContext } from '../rules/rule'
import { traitsOf } from '../rules/traits'
import { blend, hexOf, legible, rgbOf, USUAL_GROUNDS, type Rgb } from './legible'
import { DYING_COLOR, fadeOf } from './paths'
import type { SvgOptions } from './picture'

/** Each state's customary colour, if it has one, made legible on a background. */
export function customaryColors(rule: Rule, background = ''): (string | undefined)[] {
  const ground = rgbOf(background)
  return Array.from({ length: rule.states }, (_, state) => {
    const color = state > 0 && rgbOf(traitsOf(rule).stateColor(state) ?? '')
    return color ? hexOf(legible(color, ground ? [ground] : USUAL_GROUNDS)) : undefined
  })
}

export function paletteOf(
  pattern: Pattern | string,
  { background = '#fff', cell = '#000', dying = DYING_COLOR }: SvgOptions['colors'] = {},
  families?: RuleContext['families'],
): string[] {
  const rule = ruleOf(toPatternData(pattern, { families }), families)
  const [ground, alive, fading] = [background, cell, dying].map(checkHex)
  const usual = (state: number): Rgb =>
    [ground, alive][state] ?? blend(fading, ground, fadeOf(state, rule.states))
  return customaryColors(rule, background).map((color, state) => color ?? hexOf(usual(state)))
}

function checkHex(color: string): Rgb {
  const rgb = rgbOf(color)
  if (rgb) return rgb
  throw new LifeError('bad-argument', `A palette's colours are like #rrggbb, not ${color}.`)
}
