import { wrapPattern } from '@engine/formats'
import { patternData, soupTree, unwrapPattern, type Pattern } from '@engine/pattern'
import { createBoard } from '../../board/createBoard'

/** "At once" is within this many generations, and the time that dying cells take to fade. */
const GENERATIONS = 8
/** A few blocks in the ruins do not make a board alive. */
const SURVIVING_SHARE = 1 / 20
const SOUP_SIDE = 48
/** Some rules live only in a thin soup, and some only in a thick one. */
const DENSITIES = [0.5, 0.3, 0.7, 0.15, 0.85, 0.05, 0.95]

/** Runs a pattern on a board of its own, which takes every rule and keeps heavy work off this thread. */
export async function diesAtOnce(pattern: Pattern): Promise<boolean> {
  const trial = createBoard({ pattern })
  try {
    await trial.step(GENERATIONS)
    await trial.step(trial.getState().states)
    return trial.getState().population < SURVIVING_SHARE * pattern.population
  } finally {
    trial.dispose()
  }
}

/** A soup that lives under a pattern's rule and on its grid, if any of those that are tried does. */
export async function findLivingSoup(doomed: Pattern): Promise<Pattern | undefined> {
  const { rule, ruleFile, grid } = unwrapPattern(doomed)
  const [columns, rows] = [grid?.columns || SOUP_SIDE, grid?.rows || SOUP_SIDE]
  const [width, height] = [Math.min(columns, SOUP_SIDE), Math.min(rows, SOUP_SIDE)]
  const region = { x: (columns - width) >> 1, y: (rows - height) >> 1, width, height }
  for (const density of DENSITIES) {
    const tree = soupTree(region, { density, seed: 1 })
    const soup = wrapPattern(patternData(tree, { rule, ruleFile, grid }))
    if (tree.bounds && !(await diesAtOnce(soup))) return soup
  }
}
