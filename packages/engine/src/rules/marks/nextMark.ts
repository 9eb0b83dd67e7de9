import { BOUNDARY } from './boundary'

/** A set of states, a bit each. */
const setOf = (...states: number[]): number => states.reduce((set, state) => set | (1 << state), 0)

const FIRST_WITHOUT_TRAIL = 13
const LIVE = 0xaaaaaaa

/** What a live cell leaves behind, if not 0. */
const TRAILS: Record<number, number> = { 1: 2, 3: 4, 5: 4, 7: 8, 9: 10, 11: 12 }

/** For each label: the neighbours that change it, and what into. */
const LABELS: Record<number, [touchedBy: number, next: number]> = {
  16: [LIVE | setOf(14), 14],
  18: [setOf(22), 22],
  20: [setOf(18), 18],
  22: [setOf(20), 20],
  24: [LIVE | setOf(14, 18), 18],
}

/**
 * A cell's next state under Super, and so under History, whose states are its first seven. `lives`
 * is what the plain rule says, and `around` is the set of its neighbours' states.
 */
export function nextMark(state: number, lives: boolean, around: number): number {
  if (state === BOUNDARY) return state
  const atBoundary = (around & setOf(BOUNDARY)) !== 0
  if (atBoundary && (state === 7 || state === 8 || state >= FIRST_WITHOUT_TRAIL)) return 0
  if (state & 1) return lives && !atBoundary ? state : (TRAILS[state] ?? 0)
  if (lives) return state === 4 || state === 8 ? state - 1 : childOf(around & LIVE)
  if (state === 14) return 0
  const [touchedBy = 0, next = state] = LABELS[state] ?? []
  return around & touchedBy ? next : state
}

/** Parents that agree pass their state on. A marked one counts for neither side. */
function childOf(parents: number): number {
  const onlyBesides = (marked: number): number => {
    const others = parents & ~setOf(marked)
    return others & (others - 1) ? 0 : 31 - Math.clz32(others)
  }
  if (onlyBesides(3) >= FIRST_WITHOUT_TRAIL) return onlyBesides(3)
  if (onlyBesides(7) === 9 || onlyBesides(7) === 11) return onlyBesides(7)
  return parents & setOf(1, 3, 5, 9, 11) ? 1 : FIRST_WITHOUT_TRAIL
}
