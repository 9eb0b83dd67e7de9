import type { Palette } from '../board/core/options/options'
import type { ColorProbe } from './colorProbe'
import { COLOR_NAMES, cssColor, type ColorName } from './colors'
import type { Rgba } from './rgba'

export interface Theme extends Record<ColorName, Rgba> {
  /** Each state's colour, under a rule that has its own. They take the place of the colour mode's. */
  inks?: Rgba[]
  /** A script's colour for a cell, which comes before any other. */
  scripted?(state: number, past: number): Rgba | undefined
}

export const readTheme = (probe: ColorProbe, palette: Palette): Theme =>
  Object.fromEntries(
    COLOR_NAMES.map((name) => [name, probe.read(cssColor(name, palette))]),
  ) as Record<ColorName, Rgba>
