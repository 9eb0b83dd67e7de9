import { LifeError } from '@engine/errors'
import type { Pattern } from '@engine/pattern'
import { checkRange } from '@engine/pictures'
import { checkLook } from '../render/looks/checkLook'
import type { Look } from '../render/renderer'
import type { Figure } from './garden'
import { centred } from './layout'
import { readRule } from './readRule'

/** What a backdrop shows, and how. */
export interface BackdropOptions {
  /**
   * Words to start from. They stand for a few seconds, clear of the page's own, and then come to
   * life. Where a privacy mode spoils reading a canvas, a soup takes their place.
   */
  text?: string
  /**
   * Or a pattern, of up to 65,536 cells within 1,024×1,024: text in any format, or a Pattern. With
   * neither, it is a soup. A pattern is left alone until it is still, blinking or out of view.
   */
  pattern?: Pattern | string
  /**
   * Changes to the usual look, which is glowing circles with trails. `color` gets a cell's column
   * and row in view.
   */
  look?: Look
  /** Pixels a cell, from 3 to 256. The default is 12, or less in a small space. */
  cellSize?: number
  /** Generations a second, from 0 to 120. The default is 8. */
  speed?: number
  /** A B/S rule without B0. The default is the pattern's, or B3/S23. */
  rule?: string
  /** The default is true. It never runs under `prefers-reduced-motion`. */
  running?: boolean
  /** Gets each bad prop, which then has its default. Without this, they go to `console.error`. */
  onError?: (error: LifeError) => void
}

export const USUAL_LOOK: Look = { shape: 'circle', gap: 0.2, trail: 16, glow: 0.5 }
export const USUAL_SPEED = 8
export const LIFE = 'B3/S23'
const MAX_POPULATION = 2 ** 16
const MAX_SIDE = 1024

/** Each reads an option, or throws a LifeError. */
export const READERS = {
  rule: readRule,
  speed: (speed: number): number => (checkRange("A backdrop's speed", speed, 0, 120), speed),
  cellSize: (size: number): number => (checkRange("A backdrop's cellSize", size, 3, 256), size),
  look(look: Look): Look {
    const given = Object.entries(look).filter(([, value]) => value !== undefined)
    const whole = { ...USUAL_LOOK, ...Object.fromEntries(given) }
    checkLook(whole)
    return whole
  },
  pattern(pattern: Pattern): Figure | undefined {
    if (typeof pattern.cells !== 'function')
      throw new LifeError('bad-argument', 'A pattern must be text, or a Pattern from parsePattern.')
    const { width = 0, height = 0 } = pattern.bounds ?? {}
    if (pattern.population > MAX_POPULATION || Math.max(width, height) > MAX_SIDE)
      throw new LifeError(
        'limit',
        "A backdrop's pattern is past the limit of 65,536 cells within 1,024×1,024.",
      )
    return centred([...pattern.cells()].flatMap(([x, y, state]) => (state === 1 ? { x, y } : [])))
  },
}
