// The naive rules that depend on where a cell is. See naiveRules.ts.
import type { NaiveRule } from './naiveRules'

/** A triangle's corners, in half-sides across and rows down. It points down where x + y is even. */
function cornersOf(x: number, y: number): string[] {
  const [base, tip] = (x + y) % 2 ? [y + 1, y] : [y, y + 1]
  return [`${x - 1},${base}`, `${x + 1},${base}`, `${x},${tip}`]
}

/** Whether a triangle that shares so many corners, and points the same way or not, is a neighbour. */
const TOUCHES: Record<string, (shared: number, alike: boolean) => boolean> = {
  '': () => true,
  E: (shared) => shared === 2,
  V: (shared) => shared === 1,
  I: (_, alike) => !alike,
  O: (_, alike) => alike,
  B: (shared, alike) => shared === 2 || alike,
  R: (shared, alike) => shared === 1 && !alike,
}

export function naiveTriangles(text: string): NaiveRule {
  const [counts, kind] = text.split('L')
  const [first, second, states = 2] = counts.replace(/[BS]/g, '').split('/')
  const halves = text[0] === 'B' ? [first, second] : [second, first]
  const around = [0, 1].map((x) =>
    [-1, 0, 1]
      .flatMap((dy) => [-2, -1, 0, 1, 2].map((dx) => [dx, dy]))
      .filter(([dx, dy]) => {
        const shared = cornersOf(x + dx, dy).filter((corner) =>
          cornersOf(x, 0).includes(corner),
        ).length
        return shared % 3 > 0 && TOUCHES[kind](shared, (dx + dy) % 2 === 0)
      }),
  )
  const lives = (alive: boolean, count: number) => halves[+alive].includes('0123456789xyz'[count])
  const background = (generation: number) =>
    lives(false, 0) && (lives(true, around[0].length) || generation % 2 === 1)

  const next: NaiveRule = (at, generation, x, y) => {
    const alive = (dx: number, dy: number) => (at(dx, dy) === 1) !== background(generation)
    const count = around[(x + y) & 1].filter(([dx, dy]) => alive(dx, dy)).length
    const state = at(0, 0)
    if (state < 2 && lives(alive(0, 0), count) !== background(generation + 1)) return 1
    return state && (state + 1) % +states
  }
  return Object.assign(next, { across: 2 })
}

export function naiveMargolus(text: string): NaiveRule {
  const table = text.slice(1).split(',').map(Number)
  const background = (generation: number) => (table[0] ? generation % 2 : 0)
  return (at, generation, x, y) => {
    const [column, row] = [x, y].map((place) => Math.abs(place + generation) % 2)
    const cell = (dx: number, dy: number) => at(dx - column, dy - row) ^ background(generation)
    const block = table[cell(0, 0) + 2 * cell(1, 0) + 4 * cell(0, 1) + 8 * cell(1, 1)]
    return ((block >> (column + 2 * row)) & 1) ^ background(generation + 1)
  }
}

export function naiveOddWolfram(text: string): NaiveRule {
  const number = Number(text.slice(1))
  const background = (row: number) => (number >= 128 ? 1 : row & 1)
  return (at, _, __, y) => {
    const [left, middle, right] = [-1, 0, 1].map((dx) => at(dx, -1) ^ background(y - 1))
    return at(0, 0) || ((number >> (4 * left + 2 * middle + right)) & 1) ^ background(y)
  }
}
