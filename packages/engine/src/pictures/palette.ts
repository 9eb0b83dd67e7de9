import { LifeError } from '../errors'
import type { PatternData } from '../pattern/pattern'
import { ruleOf } from '../rules/parseRule'
import type { RuleContext } from '../rules/rule'
import { customaryColors } from './customaryColors'
import { blend, hexOf, rgbOf, type Rgb } from './legible'
import { DYING_COLOR, fadeOf } from './paths'
import type { SvgOptions } from './picture'

export function paletteOf(
  pattern: PatternData,
  { background = '#fff', cell = '#000', dying = DYING_COLOR }: SvgOptions['colors'] = {},
  families?: RuleContext['families'],
): string[] {
  const rule = ruleOf(pattern, families)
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
