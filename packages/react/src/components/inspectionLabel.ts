import type { Inspection } from '@engine/analysis'
import { plural } from '@engine/limits'
import type { BoardState } from '../board/core/store/state'

/** What it takes to explain a cell under any family of rule. */
export interface Setting extends Pick<BoardState, 'rule' | 'stateInfo' | 'lattice' | 'cellAt'> {
  /** @internal */
  geometry?: BoardState['geometry']
}

const FATES: Record<Inspection['fate'], string> = {
  loneliness: 'It dies of loneliness.',
  overcrowding: 'It dies of overcrowding.',
  survival: 'It lives on, by survival.',
  birth: 'It comes alive, by birth.',
  empty: 'It stays dead.',
  ageing: 'It fades with age.',
  arrangement: 'It dies, as the rule has no survival for these neighbours.',
}

const NO_SURVIVAL = 'It dies, as no cell survives under this rule.'

const BOUNDARY = 6

/** The built-in tables, in a sentence. Of any other, only its outcome is known. */
const TABLES = new Map([
  ['WireWorld', 'A head becomes a tail, a tail wire, and wire beside one or two heads a head.'],
  ['Langtons-Ant', 'An ant turns right on blank and left on paint, flips its cell, and steps on.'],
  ['Immigration', 'Cells live as in Life, and a newborn takes the colour of most of its parents.'],
  [
    'QuadLife',
    'Cells live as in Life. A newborn takes the colour of most of its parents, or the fourth if all differ.',
  ],
])

/** Whether states are just dead, alive and dying. A table, History and Super name or colour their own. */
const hasPlainStates = (stateInfo?: Setting['stateInfo']): boolean =>
  !stateInfo || (stateInfo[1].name === 'alive' && !stateInfo[1].color)

export const isWolfram = ({ rule, stateInfo }: Pick<Setting, 'rule' | 'stateInfo'>): boolean =>
  hasPlainStates(stateInfo) && /^W\d/.test(rule)

/** "Cell 0, 0 is alive, with 1 live neighbour. It dies of loneliness." */
export function inspectionLabel(
  inspection: Inspection,
  cell = `Cell ${inspection.x}, ${inspection.y}`,
  setting?: Setting,
): string {
  const { state, nextState, neighbours, fate } = inspection
  const { rule = '', stateInfo } = setting ?? {}
  const plainly = `${cell} is ${['dead', 'alive'][state] ?? `in state ${state}`}`
  const around = `with ${plural(neighbours.length, 'live neighbour')}`
  const alive = stateInfo?.[state]?.alive ?? state === 1
  const reason = fate === 'ageing' && alive ? NO_SURVIVAL : FATES[fate]

  if (setting && isWolfram(setting)) {
    if (state) return `${plainly}. It stays, as a Wolfram rule keeps every row that it has made.`
    return `${plainly}. The three cells above ${nextState ? 'bring it alive' : 'leave it dead'}.`
  }
  if (/^M\d+,/.test(rule)) {
    const next = `The rule’s table replaces the whole block, and it will be ${nextState ? 'alive' : 'dead'}.`
    return `${plainly}, ${around} in its block of 2×2. ${next}`
  }
  if (/^B0.*\//.test(rule)) {
    const next = `It will be ${nextState ? 'alive' : 'dead'} next.`
    return `${plainly}, ${around}. ${next} Under B0, a cell is shown alive where it differs from empty space.`
  }
  const range = /^R(\d+),/.exec(rule)?.[1]
  if (range) return `${plainly}, ${around} within a range of ${range}. ${reason}`
  if (!setting || !stateInfo || hasPlainStates(stateInfo)) return `${plainly}, ${around}. ${reason}`

  const [now, next] = [state, nextState].map((each) => `“${stateInfo[each]?.name}”`)
  const change = state === nextState ? 'It stays as it is.' : `It becomes ${next}.`
  // In a table every state but 0 counts. History and Super have marks that are dead.
  if (stateInfo[2]?.alive !== false) {
    const why = TABLES.get(rule) ?? 'The rule’s table decides that, by its neighbours’ states.'
    return `${cell} is ${now}. ${change} ${why}`
  }
  if (state === BOUNDARY)
    return `${cell} is ${now}. It never changes, and kills live cells beside it.`
  const killed = alive && touchesBoundary(inspection, setting)
  const why = killed ? 'It dies of the boundary beside it.' : reason
  return `${cell} is ${now}, ${around}. ${why}${state === nextState ? '' : ` ${change}`}`
}

function touchesBoundary({ x, y }: Inspection, { rule, geometry, cellAt }: Setting): boolean {
  const counts = (dx: number, dy: number): boolean =>
    geometry?.slant[0] ? dx !== -dy : !(dx && dy && /V(History|Super)$/.test(rule))
  const steps = [-1, 0, 1]
  return steps.some((dy) =>
    steps.some((dx) => counts(dx, dy) && cellAt(x + dx, y + dy) === BOUNDARY),
  )
}
