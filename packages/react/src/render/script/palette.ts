import { clamp } from '../../board/core/camera/camera'
import { hasOwnColors } from '../../board/core/store/selectors'
import type { BoardState } from '../../board/core/store/state'
import { BORN, deadFor, LONGEST_TRAIL, wasAlive } from '../../runner/frame'
import { LONGEST_RAMP } from '../../script/colorCommands'
import type { Script } from '../../script/script'
import { gridMajorOf, themeNamed } from '../../script/themes'
import type { Scenery } from '../../scriptPlayer/playback'
import type { ColorProbe } from '../colorProbe'
import type { Scene } from '../renderer'
import { mix, pack, type Rgba } from '../rgba'
import type { Theme } from '../theme'

const CLEAR: Rgba = [0, 0, 0, 0]
/** A board forgets a death at last, so its colour fades out over these generations. */
const FORGETTING = 20
const OF_LINES = /^(GRID|BOUND)/

/** A board's colours under a script. */
export interface Palette {
  theme: Theme
  /** How many generations back they look. */
  depth: number
  /** What can be read on the ground, if that is the script's. */
  ink?: string
  border?: Rgba
  bold?: { every: number; color: Rgba }
}

/** The first of some names that has a colour. */
type ColorOf = (...names: string[]) => Rgba | undefined

/** How much of a board's colouring is not a script's to choose. */
export interface Claims {
  /** Whether the host or the user has chosen how cells are coloured. */
  isChosen: boolean
  /** Whether the page's variables give way. */
  overrides: boolean
}

export function paletteFor(
  { script, theme: named, grid }: Omit<Scenery, 'angle'>,
  { theme, state }: Scene,
  { isChosen, overrides }: Claims,
  canvas: Element,
  probe: ColorProbe,
): Palette {
  const style = getComputedStyle(canvas)
  const isHosts = (name: string): boolean =>
    !overrides && style.getPropertyValue(`--life-${name}`) !== ''
  // The page's cells might not show on the script's ground, so either of them keeps out all.
  const mayColor =
    !(isChosen || isHosts('cell') || isHosts('background')) &&
    state.palette === 'default' &&
    !globalThis.matchMedia?.('(forced-colors: active)').matches
  // A script's own colours are laid over its first theme, and not over those later in a tour.
  const isCustom = !named || named === script.waypoints[0].theme
  const own = new Map(mayColor && isCustom ? script.colors : [])
  const asksForRamps = script.ageStates || script.historyStates
  const hasCells =
    mayColor && (named || asksForRamps || [...own.keys()].some((name) => !OF_LINES.test(name)))
  const base = hasCells ? (named ?? themeNamed(usualTheme(state))) : undefined
  const colorOf: ColorOf = (...names) => {
    const color = [...names.map((name) => own.get(name)), base?.colors[names[0]]].find(
      (each) => each && CSS.supports('color', each),
    )
    return color ? probe.read(color) : undefined
  }

  const lines = (grid ?? !base) ? (colorOf('GRID') ?? theme.grid) : CLEAR
  const every = grid && !isHosts('grid') && gridMajorOf(script, named)
  const ruled = {
    theme: {
      ...theme,
      grid: isHosts('grid') ? theme.grid : lines,
      // LifeViewer's boundary is the end of its plane.
      outside: (!state.grid && !state.tube && colorOf('BOUNDARY')) || theme.outside,
    },
    depth: 0,
    border: colorOf('BOUNDED'),
    bold: every ? { every, color: colorOf('GRIDMAJOR') ?? lines } : undefined,
  }
  const background = base && colorOf('BACKGROUND', '0')
  if (!background) return ruled
  const { depth = 0, ...cells } = cellColors(script, state, colorOf, background)
  const [red, green, blue] = background
  const ink = 0.3 * red + 0.6 * green + 0.1 * blue > 128 ? 'black' : 'white'
  return {
    ...ruled,
    theme: { ...ruled.theme, ...cells, background, 'change-background': background },
    depth,
    ink,
  }
}

const isHistory = ({ rule }: BoardState): boolean => /.History$/.test(rule)

/** The theme that LifeViewer opens a rule in. */
function usualTheme(state: BoardState): string {
  if (isHistory(state)) return 'LifeHistory'
  return state.states > 2 ? 'Generations' : 'Blues'
}

function cellColors(
  { ageStates = LONGEST_RAMP, historyStates = LONGEST_RAMP }: Script,
  state: BoardState,
  colorOf: ColorOf,
  background: Rgba,
): Pick<Theme, 'cell' | 'scripted'> & { depth?: number } {
  const color = (...names: string[]): Rgba => colorOf(...names) ?? background
  const numbered = (at: number): Rgba | undefined => (at ? colorOf(String(at)) : undefined)
  const cell = color('ALIVE', '1')
  const dead = historyStates ? color('DEAD') : background

  if (hasOwnColors(state)) {
    const themed = isHistory(state) ? [undefined, cell, dead] : []
    return { cell, scripted: (at) => numbered(at) ?? themed[at] }
  }
  if (state.states > 2) {
    const [alive, last] = [color('UNDECAYED', 'ALIVE', '1'), color('DYINGRAMP')]
    const steps = state.states - 2
    const first = colorOf('DYING') ?? mix(alive, last, 1 / steps)
    const decayed = (at: number): Rgba => mix(first, last, (at - 2) / (steps - 1 || 1))
    return { cell: alive, scripted: (at) => numbered(at) ?? [background, alive][at] ?? decayed(at) }
  }

  const old = ageStates ? color('ALIVERAMP') : cell
  const longDead = historyStates ? color('DEADRAMP') : background
  const isFlat =
    pack(old) === pack(cell) && [dead, longDead].every((each) => pack(each) === pack(background))
  return {
    cell,
    depth: isFlat ? 0 : LONGEST_TRAIL,
    scripted(_, past) {
      const along = (steps: number, all: number): number => clamp(steps / (all || 1), 0, 1)
      if (wasAlive(past)) return mix(cell, old, along(past === BORN ? 0 : past - 1, ageStates))
      if (!past) return undefined
      const since = deadFor(past)
      const faded = mix(dead, longDead, along(since - 1, historyStates - 1))
      return mix(background, faded, along(LONGEST_TRAIL + 1 - since, FORGETTING))
    },
  }
}
