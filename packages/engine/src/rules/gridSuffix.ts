import { LifeError } from '../errors'
import { checkGrid, type AnyGrid, type Grid } from '../topology/grid'

export const TOPOLOGIES: Record<string, Grid['topology']> = {
  T: 'torus',
  P: 'bounded',
  K: 'klein',
  C: 'cross-surface',
  S: 'sphere',
}

const SUFFIX = /^([TPKCS])(\d+)(\*?)([+-]\d+)?(?:,(\d+)(\*?)([+-]\d+)?)?$/i

/** The board that the text after a rule's colon names, such as T30+5,20. */
export function parseGridSuffix(suffix: string, takesTubes: boolean): AnyGrid | 'infinite' {
  const refuse = (cause: string, code: 'bad-grid' | 'unsupported-grid' = 'bad-grid'): never => {
    throw new LifeError(code, `The grid ":${suffix}" ${cause}.`)
  }
  const [, letter, width, starX, byX = 0, height = width, starY, byY = 0] =
    SUFFIX.exec(suffix) ?? refuse('needs T, P, K, C or S and a size, as in :T30,20')
  const [topology, columns, rows] = [TOPOLOGIES[letter.toUpperCase()], +width, +height]
  const [klein, torus] = [topology === 'klein', topology === 'torus']
  if ((starX || starY) && (!klein || (starX && starY))) {
    refuse('has a stray *, which marks one side of a Klein bottle')
  }
  if (!columns || !rows) {
    if (!(torus || topology === 'bounded') || +byX || +byY) refuse('needs sizes above 0')
    if (!columns && !rows) return 'infinite'
    if (!takesTubes) refuse('is a tube, which is not supported', 'unsupported-grid')
    checkGrid({ topology, columns: columns || 1, rows: rows || 1 })
    return { topology, ...(columns ? { columns } : { rows }) } as AnyGrid
  }
  const twist = starX ? 'x' : 'y'
  let [x, y] = [+byX % columns || 0, +byY % rows || 0]
  if (torus ? x && y : klein ? (starX ? y : x) : x || y) {
    refuse('can be shifted only on one side of a torus, or the starred side of a Klein bottle')
  }
  // On a mirrored edge any shift is as good as 1, and on one of odd length as good as none.
  if (klein) [x, y] = [x && 1 - (columns % 2), y && 1 - (rows % 2)]
  const grid: Grid = {
    topology,
    columns,
    rows,
    ...((x || y) && { shift: { x, y } }),
    ...(klein && { twist }),
  }
  checkGrid(grid)
  return grid
}
