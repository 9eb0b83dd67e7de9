import { checkChoice, refuseValue } from '../limits'
import { CORNERS, type CellStyle } from './geometry'

export function checkRange(name: string, value: number, least: number, most: number): void {
  if (typeof value === 'number' && value >= least && value <= most) return
  refuseValue(name, `a number from ${least} to ${most}`, value)
}

export function checkStyle({ shape = 'square', gap = 0, color }: CellStyle): void {
  checkChoice("A look's shape", shape, Object.keys(CORNERS))
  checkRange("A look's gap", gap, 0, 0.9)
  if (color !== undefined && typeof color !== 'function')
    refuseValue("A look's color", 'a function', color)
}
