import { expect } from 'vitest'
import type { Pattern } from '../../pattern/pattern'

export const GLIDER = ['.O.', '..O', 'OOO']

/** The bounding box as rows of dots, O for state 1, and digits for higher states. */
export function pictureOf({ bounds, cells }: Pattern): string[] {
  if (!bounds) return []
  const rows = Array.from({ length: bounds.height }, () => Array(bounds.width).fill('.'))
  for (const [x, y, state] of cells()) rows[y - bounds.y][x - bounds.x] = state === 1 ? 'O' : state
  return rows.map((row) => row.join(''))
}

export const refusal = (code: string, words: string, line?: number) =>
  expect.objectContaining({
    name: 'LifeError',
    code,
    message: expect.stringContaining(words),
    ...(line && { line }),
  })

/** One glider in every format. Those that can name a rule name HighLife. */
export const SAMPLES = {
  rle: '#N Glider\n#C It moves.\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!',
  'bare RLE': 'bo$2bo$3o!',
  plaintext: '!Name: Glider\n!It moves.\n.O.\n..O\nOOO',
  'bare picture': '.*.\n..*\n***',
  'Life 1.05': '#Life 1.05\n#D It moves.\n#R 23/36\n#P -1 -1\n.*\n..*\n***',
  'Life 1.06': '#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1',
  macrocell: '[M2] (golly 3.3)\n#R B36/S23\n.*$..*$***$\n4 0 0 0 1',
  MCell: '#MCell 4.20\n#GAME Life\n#RULE 23/36\n#D It moves.\n#L .A$..A$\n#L 3A',
  apgcode: 'xq4_456',
}
