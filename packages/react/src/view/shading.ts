import type { ColorMode } from '../board/options'
import type { Rgba, Theme } from './theme'

/** A cell's past takes one byte: 0 for long empty, its age up to OLDEST, or one of these. */
const OLDEST = 128
export const UNKNOWN = 253
const BORN = 254
const DIED = 255

/** Tables indexed by `256 × sample + past`, so that shading a cell takes no branch. */
export interface Shading {
  pasts: Uint8Array
  pixels: Int32Array
}

export interface Look {
  theme: Theme
  colorMode: ColorMode
  states: number
  /** Whether samples are densities, and not states. */
  zoomedOut: boolean
}

export const groundOf = ({ theme, colorMode }: Pick<Look, 'theme' | 'colorMode'>): Rgba =>
  colorMode === 'change' ? theme['change-background'] : theme.background

/** `stepped` says whether time has passed since the last frame. If not, only edits differ. */
export function shadingFor(look: Look, stepped: boolean): Shading {
  const { theme, colorMode, states, zoomedOut } = look
  const samples = zoomedOut ? 256 : states
  const pasts = new Uint8Array(256 * samples)
  const pixels = new Int32Array(256 * samples)
  const ground = groundOf(look)
  const full = colorMode === 'change' ? theme.survivor : theme.cell

  for (let sample = 0; sample < samples; sample++) {
    const first = 256 * sample
    if (zoomedOut) {
      const shade = sample && 0.35 + 0.65 * Math.sqrt(sample / 255)
      pixels.fill(pack(mix(ground, full, shade)), first, first + 256)
    } else if (sample > 1) {
      pixels.fill(
        pack(mix(theme.dying, ground, (0.85 * (sample - 2)) / (states - 2))),
        first,
        first + 256,
      )
    } else {
      for (let past = 0; past < 256; past++) {
        pasts[first + past] = nextPast(past, sample === 1, stepped)
        pixels[first + past] = pack(colorOf(pasts[first + past], look))
      }
    }
  }
  return { pasts, pixels }
}

function nextPast(past: number, alive: boolean, stepped: boolean): number {
  if (past === UNKNOWN) return Number(alive)
  const wasAlive = past !== 0 && past !== DIED
  if (!stepped) return alive === wasAlive ? past : Number(alive)
  if (!alive) return wasAlive ? DIED : 0
  return wasAlive ? Math.min(OLDEST, (past === BORN ? 1 : past) + 1) : BORN
}

function colorOf(past: number, look: Look): Rgba {
  const { theme, colorMode } = look
  if (past === DIED && colorMode === 'change') return theme.death
  if (past === DIED || past === 0) return groundOf(look)
  if (colorMode === 'mono') return theme.cell
  if (colorMode === 'change') return past === BORN ? theme.birth : theme.survivor
  // Age runs on a log scale, from 0 for the newborn to 2 for the oldest.
  const age = past === BORN ? 0 : (2 * Math.log(past)) / Math.log(OLDEST)
  return age < 1 ? mix(theme.young, theme.mature, age) : mix(theme.mature, theme.old, age - 1)
}

/** Weighted by opacity, so that a transparent ground adds no colour of its own. */
function mix(from: Rgba, to: Rgba, share: number): Rgba {
  const alpha = from[3] + (to[3] - from[3]) * share
  const weight = alpha && (to[3] * share) / alpha
  const channel = (index: number): number =>
    Math.round(from[index] + (to[index] - from[index]) * weight)
  return [channel(0), channel(1), channel(2), Math.round(alpha)]
}

const pack = ([red, green, blue, alpha]: Rgba): number =>
  red | (green << 8) | (blue << 16) | (alpha << 24)
