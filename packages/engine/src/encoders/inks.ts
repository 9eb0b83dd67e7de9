import rgbaOf from 'color-rgba'
import { LifeError } from '../errors'
import { refuseValue } from '../limits'
import type { PatternData } from '../pattern/pattern'
import { contrast, hexOf, rgbOf, type Rgb } from '../pictures/legible'
import { paletteOf } from '../pictures/palette'
import { everyFamily } from '../rules/families'
import type { PictureOptions } from './layout'

const MAX_COLORS = 256
/** Black shows less well than this only where white shows better. */
const LEAST_CONTRAST = 4.5

/** A picture's colours. Each state has the index of its own number, and a look's colours follow. */
export interface Inks {
  /** As 0xRRGGBB. It grows as `indexOf` meets new colours. */
  readonly palette: number[]
  /** Whether the background is left out. */
  readonly transparent: boolean
  indexOf(color: string): number
}

export function inksOf(pattern: PatternData, colors: PictureOptions['colors'] = {}): Inks {
  const transparent = rgbaOf(colors.background ?? '')[3] === 0
  const [background, cell, dying] = [
    transparent ? undefined : colors.background,
    colors.cell,
    colors.dying,
  ].map((color) => color && toHex(color))
  const isDark = background && contrast(rgbOf(background) as Rgb, [0, 0, 0]) < LEAST_CONTRAST
  const chosen = { background, cell: cell ?? (isDark ? '#fff' : '#000'), dying }
  const palette = paletteOf(pattern, chosen, everyFamily).map(packed)
  const known = new Map<string, number>()

  function indexOf(color: string): number {
    const index = known.get(color) ?? add(packed(toHex(color)))
    known.set(color, index)
    return index
  }

  function add(color: number): number {
    if (palette.includes(color, 1)) return palette.indexOf(color, 1)
    if (palette.length < MAX_COLORS) return palette.push(color) - 1
    throw new LifeError(
      'limit',
      `A picture has at most ${MAX_COLORS} colours, and this look gives more.`,
    )
  }

  return { palette, transparent, indexOf }
}

function toHex(color: string): string {
  const channels = rgbaOf(color).slice(0, 3)
  if (channels.length === 0)
    refuseValue(
      "A picture's colour",
      'a CSS colour that needs no page, such as #09f or teal',
      color,
    )
  return hexOf(channels.map(Math.round))
}

const packed = (hex: string): number => parseInt(hex.slice(1), 16)
