import { legible, rgbOf, USUAL_GROUNDS } from '@engine/pictures'
import { hasOwnColors } from '../../board/core/store/selectors'
import type { BoardState } from '../../board/core/store/state'
import type { Rgba } from '../rgba'
import { groundOf } from '../shading'
import type { Theme } from '../theme'

/** A theme that is the same object again spares the renderers their painting. */
const latest = new WeakMap<Theme, { stateInfo: unknown; ground: Rgba; inked: Theme }>()

/** The theme with each state's customary colour, made legible on the ground. */
export function withInks(theme: Theme, state: BoardState): Theme {
  const { stateInfo, colorMode } = state
  if (!stateInfo || !hasOwnColors(state)) return theme
  const ground = groundOf({ theme, colorMode })
  const known = latest.get(theme)
  if (known?.stateInfo === stateInfo && known.ground === ground) return known.inked

  // There is no telling what lies behind a ground that is mostly clear.
  const grounds = ground[3] < 128 ? USUAL_GROUNDS : [ground]
  const inks = stateInfo.map(({ color = '' }): Rgba => {
    const [red, green, blue] = legible(rgbOf(color) ?? theme.cell, grounds)
    return [red, green, blue, 255]
  })
  const inked = { ...theme, inks }
  latest.set(theme, { stateInfo, ground, inked })
  return inked
}
