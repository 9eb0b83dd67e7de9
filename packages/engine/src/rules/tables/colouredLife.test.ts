import { describe, expect, it } from 'vitest'
import { hasBgolly, race } from '../../../test/bgolly'
import { soupOf } from '../../../test/furtherExamples'
import { naiveRule } from '../../../test/naiveRules'
import { formatPattern, parsePattern } from '../..'
import { contrast, rgbOf, USUAL_GROUNDS } from '../../pictures/legible'
import { everyFamily } from '../families'
import { parseRule } from '../parseRule'

describe.each([
  ['Immigration', ['dead', 'red', 'blue']],
  ['QuadLife', ['dead', 'red', 'blue', 'green', 'yellow']],
])('%s', (name, names) => {
  const { rule } = parseRule(name.toLowerCase(), { families: everyFamily })

  it('follows its definition for every cell and every mix of neighbours', () => {
    const mixes = (length, least = 0) =>
      length === 0
        ? [[]]
        : [...names.keys()]
            .slice(least)
            .flatMap((state) => mixes(length - 1, state).map((rest) => [state, ...rest]))
    const squares = mixes(8).flatMap((ring) =>
      names.map((_, state) => Uint8Array.of(...ring.slice(0, 4), state, ...ring.slice(4))),
    )
    expect(squares.map((cells) => rule.next(cells, 4, 3, 0))).toEqual(
      squares.map((cells) => naiveRule(name)((x, y) => cells[4 + x + 3 * y], 0)),
    )
  })

  it('names its states, and gives them colours that show in light and dark', () => {
    expect(names.map((_, state) => rule.stateName(state))).toEqual(names)
    for (let state = 1; state < rule.states; state++)
      for (const ground of USUAL_GROUNDS)
        expect(contrast(rgbOf(rule.stateColor(state)), ground)).toBeGreaterThan(3)
  })

  it.each(['rle', 'macrocell'])('keeps its colours in %s', (format) => {
    const pattern = soupOf(name, 1)
    const read = parsePattern(formatPattern(pattern, format))
    expect(read).toMatchObject({ rule: name, warnings: [] })
    expect(read.ruleFile).toBeUndefined()
    expect([...read.cells()]).toEqual([...pattern.cells()])
  })

  it.skipIf(!hasBgolly)('is written with a table that Golly runs alike', () => {
    const text = formatPattern(soupOf(name, 2)).replace(/^[^@]*/, '')
    const { ours, theirs } = race(soupOf(name, 2), 12, 'RuleLoader', text)
    expect(ours).toBe(theirs)
  })
})
