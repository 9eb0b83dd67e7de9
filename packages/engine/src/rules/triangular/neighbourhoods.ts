import type { Neighbourhood } from '../larger/neighbourhood'
import { ACROSS } from '../larger/shapes'

/** By the letter after L: the rows above, through and below a cell that points down. */
const PICTURES: Record<string, string> = {
  '': '##### ##.## .###.',
  // Edges and vertices
  E: '..#.. .#.#. .....',
  V: '##.## #...# .###.',
  // Inner and outer
  I: '#.#.# .#.#. ..#..',
  O: '.#.#. #...# .#.#.',
  // Biohazard and radiation
  B: '.###. ##.## .#.#.',
  R: '#...# ..... ..#..',
}

export function triangleNeighbourhood(letter: string): Neighbourhood {
  const square = `.....${PICTURES[letter]}.....`.replaceAll(' ', '')
  return {
    reach: 2,
    weights: Int16Array.from(square, (cell) => Number(cell === '#')),
    grain: [ACROSS],
    lattice: 'triangular',
    stateWeights: [0, 1],
  }
}
