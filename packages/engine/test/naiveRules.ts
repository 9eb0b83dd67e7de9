/**
 * What each kind of rule means, read from its text and worked out cell by cell. It imports nothing of the engine,
 * so that a fault in the engine's parser, tables or circuits cannot be on both sides of a test.
 */

import { naiveMargolus, naiveOddWolfram, naiveTriangles } from './naivePlaces'

/** A cell's next state. `at(dx, dy)` gives the state of a cell near it. */
export interface NaiveRule {
  (at: (dx: number, dy: number) => number, generation: number, x: number, y: number): number
  /** How many columns away it looks, if that is more than one. */
  across?: number
}

type Alive = (dx: number, dy: number) => boolean

const PLACES: Record<string, number[]> = {
  NW: [-1, -1],
  N: [0, -1],
  NE: [1, -1],
  W: [-1, 0],
  C: [0, 0],
  E: [1, 0],
  SW: [-1, 1],
  S: [0, 1],
  SE: [1, 1],
}
const placesOf = (names: string) => names.split(/[ +]/).map((name) => PLACES[name])
const AROUND: Record<string, number[][]> = {
  '': placesOf('NW N NE W E SW S SE'),
  V: placesOf('N W E S'),
  H: placesOf('NW N W E S SE'),
}

/** Hensel's letters for one to seven neighbours, each with one of its shapes. */
const HENSEL = [
  '',
  'cNE eN',
  'cNE+SE eN+E kN+SE aN+NE iN+S nNE+SW',
  'cNE+SE+SW eN+E+S kN+E+SW aN+NE+E iNE+E+SE nN+NE+SE yN+SE+SW qN+NE+SW jN+E+SE rN+NE+S',
  'cNE+SE+SW+NW eN+E+S+W kN+E+SE+SW aN+NE+E+SE iN+NE+SE+S nNE+E+SE+SW yN+NE+SE+SW qN+NE+E+SW ' +
    'jN+E+S+SW rN+NE+E+S tN+SE+S+SW wNE+E+S+SW zN+NE+S+SW',
  'cN+NE+E+S+W eN+NE+SE+SW+NW kN+NE+SE+SW+W aNE+E+SE+S+SW iN+NE+E+SE+S nN+E+SE+S+SW ' +
    'yN+NE+SE+S+W qN+NE+E+S+SW jN+NE+E+SE+SW rN+NE+SE+S+SW',
  'cN+NE+E+SE+S+W eN+NE+E+SE+SW+NW kN+NE+E+SE+SW+W aN+NE+E+SE+S+SW iN+NE+SE+S+SW+NW nN+NE+E+S+SW+W',
  'cN+NE+E+SE+S+SW+W eN+NE+E+SE+S+SW+NW',
]

function hasShape(letter: string, count: number, alive: Alive): boolean {
  let shape = placesOf(
    HENSEL[count]
      .split(' ')
      .find((entry) => entry[0] === letter)!
      .slice(1),
  )
  for (let turn = 0; turn < 4; turn++, shape = shape.map(([x, y]) => [-y, x])) {
    if (shape.every(([x, y]) => alive(x, y)) || shape.every(([x, y]) => alive(-x, y))) return true
  }
  return false
}

/** A hexagon's neighbours in turn, and each letter's live ones among them. */
const RING = placesOf('N E SE S W NW')
const HEXAGONAL: Record<string, string> = {
  '2o': '110000',
  '2m': '101000',
  '2p': '100100',
  '3o': '111000',
  '3m': '110100',
  '3p': '101010',
  '4o': '111100',
  '4m': '111010',
  '4p': '110110',
}

function hasHexagonalShape(letter: string, count: number, alive: Alive): boolean {
  const ring = RING.map(([x, y]) => +alive(x, y))
  return [ring, ring.toReversed()].some((way) =>
    way
      .join('')
      .repeat(2)
      .includes(HEXAGONAL[count + letter]),
  )
}

/** Whether the centre is alive next, under B/S, S/B/states, MAP or W. */
function livesUnder(text: string): { lives: (alive: Alive) => boolean; states: number } {
  const [, base64, mapStates = 2] = /^MAP(.{86}|.{22})(?:\/(\d+))?$/.exec(text) ?? []
  if (base64) {
    const bits = [...atob(base64)]
      .map((byte) => byte.charCodeAt(0).toString(2).padStart(8, '0'))
      .join('')
    const order = base64.length > 22 ? Object.values(PLACES) : placesOf('S SE W C E NW N')
    const lives = (alive: Alive) =>
      bits[parseInt(order.map(([x, y]) => +alive(x, y)).join(''), 2)] === '1'
    return { lives, states: +mapStates }
  }
  if (text[0] === 'W') {
    const above = (alive: Alive) => 4 * +alive(-1, -1) + 2 * +alive(0, -1) + +alive(1, -1)
    return {
      lives: (alive) => alive(0, 0) || ((+text.slice(1) >> above(alive)) & 1) === 1,
      states: 2,
    }
  }
  const suffix = /[VH]/.exec(text)?.[0] ?? ''
  const [first, second, states = 2] = text.replace(/[BSVH]/g, '').split('/')
  const halves = (text[0] === 'B' ? [first, second] : [second, first]).map((half) => [
    ...half.matchAll(/(\d)(-?)([a-z]*)/g),
  ])
  function lives(alive: Alive) {
    const count = AROUND[suffix].filter(([x, y]) => alive(x, y)).length
    const [, , minus, letters] = halves[+alive(0, 0)].find(([, digit]) => +digit === count) ?? []
    if (!letters) return letters === ''
    const has = suffix === 'H' ? hasHexagonalShape : hasShape
    return [...letters].some((letter) => has(letter, count, alive)) !== (minus === '-')
  }
  return { lives, states: +states }
}

/** Works out each of the 512 arrangements only once. */
function remembered(lives: (alive: Alive) => boolean) {
  const answers: boolean[] = []
  return (alive: Alive) => {
    let key = 0
    for (let y = -1; y <= 1; y++) for (let x = -1; x <= 1; x++) key = 2 * key + +alive(x, y)
    return (answers[key] ??= lives(alive))
  }
}

/** The state of a cell that is born to these parents, in rising order and with none twice. */
function superChild(parents: number[]): number {
  const [first, second, third] = parents
  if (second === undefined) return first === 7 ? 13 : first < 7 ? 1 : first
  if (third === undefined && first === 3 && second >= 13) return second
  if (third === undefined && first === 7 && second <= 11) return second
  return parents.every((parent) => parent === 7 || parent >= 13) ? 13 : 1
}

/** History and Super, a state at a time. */
function withMarks(plain: string): NaiveRule {
  const next = naiveRule(plain === 'Life' ? 'B3/S23' : plain)
  return (at, ...when) => {
    const state = at(0, 0)
    const near = AROUND[/[VH]$/.exec(plain)?.[0] ?? ''].map(([x, y]) => at(x, y))
    const parents = [...new Set(near.filter((other) => other % 2))].sort((a, b) => a - b)
    const walled = near.includes(6)
    const lives = next((x, y) => at(x, y) % 2, ...when) === 1
    const stays = lives && !walled
    if (state === 6) return 6
    if ([1, 9, 11].includes(state)) return stays ? state : state + 1
    if ([3, 5].includes(state)) return stays ? state : 4
    if (state === 4) return lives ? 3 : 4
    if ([0, 2, 10, 12].includes(state)) return lives ? superChild(parents) : state
    if (walled) return 0
    if ([7, 8].includes(state)) return lives ? 7 : 8
    if (state % 2) return lives ? state : 0
    if (lives) return superChild(parents)
    if (state === 16) return parents.length > 0 || near.includes(14) ? 14 : 16
    if (state === 24) return parents.length > 0 || near.includes(14) || near.includes(18) ? 18 : 24
    const following = { 18: 22, 20: 18, 22: 20 }[state]
    return !following ? 0 : near.includes(following) ? following : state
  }
}

/** Immigration and QuadLife. Under the first, three parents cannot all differ. */
const colouredLife: NaiveRule = (at) => {
  const near = AROUND[''].map(([x, y]) => at(x, y)).filter((state) => state > 0)
  if (at(0, 0) > 0) return near.length === 2 || near.length === 3 ? at(0, 0) : 0
  if (near.length !== 3) return 0
  const majority = near.find((state, index) => near.indexOf(state) !== index)
  return majority ?? [1, 2, 3, 4].find((state) => !near.includes(state))!
}

export function naiveRule(text: string): NaiveRule {
  if (text === 'Immigration' || text === 'QuadLife') return colouredLife
  if (/(History|Super)$/.test(text)) return withMarks(text.replace(/History|Super/, ''))
  if (text.includes('|')) {
    const turns = text.split('|').map(naiveRule)
    const next: NaiveRule = (at, generation, x, y) => turns[generation % 2](at, generation, x, y)
    return Object.assign(next, { across: turns[0].across })
  }
  if (/^M\d/.test(text)) return naiveMargolus(text)
  if (/^[B\d/].*L.?$/.test(text)) return naiveTriangles(text)
  if (/^W\d*[13579]$/.test(text)) return naiveOddWolfram(text)
  const { lives: slowly, states } = livesUnder(text)
  const lives = remembered(slowly)
  if (lives(() => false)) {
    // The real cells are stepped, and those that differ from the background are shown.
    const background = (generation: number) => lives(() => true) || generation % 2 === 1
    return (at, generation) =>
      +(lives((x, y) => (at(x, y) === 1) !== background(generation)) !== background(generation + 1))
  }
  return (at) => {
    const state = at(0, 0)
    if (state <= 1 && lives((x, y) => at(x, y) === 1)) return 1
    return state === 0 || state === states - 1 ? 0 : state + 1
  }
}
