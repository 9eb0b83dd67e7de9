import { DYING_COLOR } from '@engine/pictures'
import type { Palette } from '../board/core/options/options'

/** System colours follow the page's `color-scheme`, and its forced colours too. */
const DEFAULT_COLORS = {
  background: 'Canvas',
  cell: 'CanvasText',
  grid: 'rgb(128 128 128 / 0.18)',
  outside: 'rgb(128 128 128 / 0.14)',
  accent: '#3b82f6',
  young: '#f59e0b',
  mature: '#e5397f',
  old: '#5568f0',
  'change-background': '#0b0e14',
  birth: '#22e05a',
  death: '#2458ff',
  survivor: '#ffffff',
  dying: DYING_COLOR,
}

export type ColorName = keyof typeof DEFAULT_COLORS

export const COLOR_NAMES = Object.keys(DEFAULT_COLORS) as ColorName[]

/** Orange against blue, after Okabe and Ito, which all common colour blindness can tell apart. */
const COLORBLIND_COLORS: Partial<Record<ColorName, string>> = {
  young: '#e69f00',
  mature: '#56b4e9',
  old: '#0062a8',
  birth: '#e69f00',
  death: '#0072b2',
  dying: '#56b4e9',
}

/** A colour as CSS: its `--life-*` variable, or else the palette's default. */
export function cssColor(name: ColorName, palette: Palette = 'default'): string {
  const fallback = (palette === 'colorblind' && COLORBLIND_COLORS[name]) || DEFAULT_COLORS[name]
  return `var(--life-${name}, ${fallback})`
}
