import { describe, expect, it } from 'vitest'
import { soup } from '../../../test/examples'
import { Reference } from '../../../test/reference'
import { DEFAULT_MEMORY_LIMIT } from '../../limits'
import { treeOf } from '../../pattern/cellWriter'
import { cellsOf } from '../../pattern/tree'
import { parseRule } from '../../rules/parseRule'
import { gridRect } from '../../topology/grid'
import { GridStepper } from './gridStepper'

function start(text, kind, memoryLimit = DEFAULT_MEMORY_LIMIT) {
  const { rule, grid } = parseRule(text)
  const stepper = new GridStepper(grid, { rule, algorithm: 'direct', memoryLimit }, kind)
  return { stepper, rule, grid }
}

/** Under this rule every neighbour changes the outcome, so a wrong cell in the border shows. */
function expectAgreement(suffix, kind) {
  const { stepper, rule, grid } = start(`B1357/S02468:${suffix}`, kind)
  const cells = soup(gridRect(grid), 2, grid.rows)
  const reference = new Reference(rule, grid, cells)
  stepper.restore(treeOf(cells))
  reference.step(stepper.step(3, Infinity))
  expect([...cellsOf(stepper.snapshot())].join(' '), suffix).toBe(reference.cells().join(' '))
  expect(stepper.population(), suffix).toBe(reference.cells().length)

  // Nothing that a step leaves past the cells may spoil a match.
  const bookmark = stepper.bookmark()
  stepper.restore(stepper.snapshot())
  expect(bookmark.matches(), suffix).toBe(true)
}

describe.each(['simd', 'plain'])('a board on the %s kernel', (kind) => {
  it.each(['T5,#', 'P5,#', 'K5*,#', 'K5,#*+1', 'C5,#'])(
    'joins the edges of %s wherever its last row falls among the bands',
    (suffix) => {
      for (let rows = 2; rows <= 25; rows++) expectAgreement(suffix.replace('#', rows), kind)
    },
  )

  it('joins its sides however full a line is', () => {
    for (const columns of [13, 14, 15, 16, 17, 46, 47, 574, 575]) {
      expectAgreement(`T${columns},3`, kind)
    }
  })
})

it('refuses a board whose places would not fit in 32 bits, whatever the limit', () => {
  expect(() => start(`/2/3:T${2 ** 28},1`, 'simd', 2 ** 40)).toThrow(/limit of 2,048 MiB/)
})
