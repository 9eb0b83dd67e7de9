import { createBoard } from 'lifeboard'
import { rulePresets } from 'lifeboard/catalog'
import { formatPattern, patternToSvg, randomSoup } from 'lifeboard/engine'
import { expect, onTestFinished, test } from 'vitest'
import { thumbnailOf } from './thumbnail'

const FRAME = /viewBox="[^"]*"/
const OTHERS = {
  Life: 'bo$2bo$3o!',
  hexagons: 'x = 3, y = 3, rule = B2/S34H\n2o$obo$b2o!',
  'a wide hexagonal neighbourhood': 'x = 3, y = 3, rule = R2,C0,S2-3,B3,NH\n2o$obo$b2o!',
  triangles: 'x = 3, y = 3, rule = R2,C0,S2-3,B3,NL\n2o$obo$b2o!',
  'many dying states': 'x = 4, y = 1, rule = 345/2/256\nABXyO!',
  'a tube': 'x = 3, y = 1, rule = B3/S23:T0,8\n3o!',
  'a rule file': `@RULE Creep\n@TABLE\nn_states:3\nneighborhood:hexagonal\nsymmetries:none\n\nx = 2, y = 2, rule = Creep\nAB$B!`,
}

/** How many cells an SVG holds. */
const cellsIn = (svg) =>
  [...svg.matchAll(/M[^Mhm]+(?:h(\d+)|m)/g)].reduce((sum, [, run = 1]) => sum + Number(run), 0)

async function thumbnailAndStart(text) {
  const board = createBoard()
  onTestFinished(board.dispose)
  await board.open(text)
  const { runStart, lattice } = board.getState()
  return { thumbnail: await thumbnailOf(runStart, lattice), runStart }
}

test.each([...rulePresets.map(({ rule, rle }) => [rule, rle]), ...Object.entries(OTHERS)])(
  'the thumbnail of %s has the shape of the full picture',
  async (_, text) => {
    const { thumbnail, runStart } = await thumbnailAndStart(text)
    const picture = patternToSvg(runStart, { resolution: 48 })
    expect(FRAME.exec(thumbnail)![0]).toBe(FRAME.exec(picture)![0])
    expect(cellsIn(thumbnail)).toBeGreaterThan(0)
    expect(cellsIn(thumbnail)).toBe(cellsIn(picture))
    expect(thumbnail).not.toContain('opacity')
  },
)

test('the thumbnail of a large board is small', async () => {
  const soup = randomSoup({ width: 400, height: 400, density: 0.02, seed: 1 })
  expect((await thumbnailAndStart(formatPattern(soup))).thumbnail.length).toBeLessThan(20_000)
})
