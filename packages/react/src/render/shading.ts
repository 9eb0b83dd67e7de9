import { fadeOf } from '@engine/pictures'
import type { ColorMode } from '../board/core/options/options'
import { assumedAge, BORN, DIED, OLDEST, wasAlive } from '../runner/frame'
import { mix, pack, type Rgba } from './rgba'
import type { Theme } from './theme'

export interface Shading {
  theme: Theme
  colorMode: ColorMode
  states: number
  /** Whether samples are densities, and not states. */
  zoomedOut: boolean
}

export const groundOf = ({ theme, colorMode }: Pick<Shading, 'theme' | 'colorMode'>): Rgba =>
  colorMode === 'change' ? theme['change-background'] : theme.background

/** Pixels, indexed by `256 × sample + past`, so that shading a cell takes no branch. */
export function shadingFor(shading: Shading, generation: number): Int32Array {
  const { theme, colorMode, states, zoomedOut } = shading
  const samples = zoomedOut ? 256 : states
  const pixels = new Int32Array(256 * samples)
  const ground = groundOf(shading)
  const full = colorMode === 'change' ? theme.survivor : theme.cell

  for (let sample = 0; sample < samples; sample++) {
    const first = 256 * sample
    if (zoomedOut) {
      const shade = sample && 0.35 + 0.65 * Math.sqrt(sample / 255)
      pixels.fill(pack(mix(ground, full, shade)), first, first + 256)
    } else if (sample > 1) {
      pixels.fill(pack(colorOf(sample, 0, shading)), first, first + 256)
    } else {
      for (let past = 0; past < 256; past++) {
        // A live cell has no past in a frame without a trace.
        pixels[first + past] = pack(
          colorOf(sample, past || (sample && assumedAge(generation)), shading),
        )
      }
    }
  }
  return pixels
}

export function colorOf(state: number, past: number, shading: Omit<Shading, 'zoomedOut'>): Rgba {
  const { theme, colorMode, states } = shading
  const ground = groundOf(shading)
  const scripted = theme.scripted?.(state, past)
  if (scripted) return scripted
  if (theme.inks) return state ? theme.inks[state] : ground
  if (state > 1) return mix(theme.dying, ground, fadeOf(state, states))
  if (past === DIED && colorMode === 'change') return theme.death
  if (!wasAlive(past)) return ground
  if (colorMode === 'mono') return theme.cell
  if (colorMode === 'change') return past === BORN ? theme.birth : theme.survivor
  // Age runs on a log scale, from 0 for the newborn to 2 for the oldest.
  const age = past === BORN ? 0 : (2 * Math.log(past)) / Math.log(OLDEST)
  return age < 1 ? mix(theme.young, theme.mature, age) : mix(theme.mature, theme.old, age - 1)
}
