import { LifeError } from '@engine/errors'
import { checkInteger, checkPosition } from '@engine/limits'
import type { Rect } from '@engine/topology'

export function checkPositive(name: string, value: number): void {
  if (Number.isFinite(value) && value > 0) return
  throw new LifeError('bad-argument', `${name} must be a number above 0, not ${value}.`)
}

export function checkRegion({ x, y, width, height }: Rect): Rect {
  checkPosition(x, y)
  checkInteger("A region's width", width, 1)
  checkInteger("A region's height", height, 1)
  return { x, y, width, height }
}
