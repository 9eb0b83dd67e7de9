import { expect, test } from 'vitest'
import { createPattern, createUniverse, formatPattern, parsePattern } from '..'

const cellsOf = (pattern) => [...pattern.cells()].join(' ')

test('rows give states or truths, and may be ragged', () => {
  const pattern = createPattern({ rows: [[0, true], [], [2, false, 1]], rule: "Brian's Brain" })
  expect([cellsOf(pattern), pattern.rule, pattern.grid]).toEqual([
    '1,0,1 0,2,2 2,2,1',
    '/2/3',
    undefined,
  ])
})

test('cells come from any iterable, and the later of two states stands', () => {
  const cells = new Set([
    [-5, 2],
    [1, 1, 1],
    [0, 0, 1],
    [1, 1, 0],
  ]).values()
  const pattern = createPattern({ cells })
  expect([cellsOf(pattern), pattern.rule]).toEqual(['0,0,1 -5,2,1', undefined])
})

test('rows on a finite board keep their margins, in a universe and through a file', () => {
  const rows = Array.from({ length: 7 }, (_, y) =>
    Array.from({ length: 53 }, (_, x) => x === 50 && y === 1),
  )
  const pattern = createPattern({ rows, topology: 'bounded' })
  expect(pattern.grid).toEqual({ topology: 'bounded', columns: 53, rows: 7 })
  const sameSize = createUniverse({ pattern, topology: 'torus', columns: 53, rows: 7 })
  for (const copy of [sameSize.toPattern(), parsePattern(formatPattern(pattern))]) {
    expect(cellsOf(copy)).toBe('50,1,1')
  }
})

test("a rule's suffix gives the board, and cells alone reach to the furthest", () => {
  const grid = (spec) => Object.values(createPattern({ cells: [[4, 2]], ...spec }).grid)
  expect(grid({ rule: 'Life:T9,8' })).toEqual(['torus', 9, 8])
  expect(grid({ rule: 'Life:T9,8', topology: 'bounded' })).toEqual(['bounded', 9, 8])
  expect(grid({ topology: 'torus' })).toEqual(['torus', 5, 3])
})

test.each([
  [undefined, 'bad-argument', 'either rows'],
  [{ rows: [[1]], cells: [] }, 'bad-argument', 'either rows'],
  [{ rows: ['.o.'] }, 'bad-argument', 'either rows'],
  [{ rows: [[1, 2]] }, 'bad-argument', 'from 0 to 1, not 2'],
  [{ rows: [[NaN]] }, 'bad-argument', 'not NaN'],
  [{ rows: [[null]] }, 'bad-argument', 'not null'],
  [{ cells: [{ x: 1, y: 2 }] }, 'bad-argument', '[x, y]'],
  [{ cells: [[0.5, 2]] }, 'bad-argument', 'whole numbers'],
  [{ cells: [[-1, 2]], topology: 'torus' }, 'does-not-fit', '-1, 2'],
  [{ rows: [], topology: 'torus' }, 'bad-grid', '0×0'],
  [{ rows: [[1]], rule: 'Lfie' }, 'bad-rule', 'Lfie'],
])('%j is refused', (spec, code, words) => {
  expect(() => createPattern(spec)).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  )
})
