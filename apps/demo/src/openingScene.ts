import { catalog } from 'lifeboard/catalog'
import { parsePattern, randomSoup, type Pattern } from 'lifeboard/engine'

const SOUP = { width: 11, height: 11, density: 0.4, seed: 5 }

/** The top-left quarter of the scene: a pattern, and its corner's distance from the middle. */
const PIECES: [id: string, left: number, up: number][] = [
  ['gosper-glider-gun', 56, 30],
  ['pulsar', 52, 6],
  ['pulsar', 6, 27],
  ['koks-galaxy', 82, 40],
  ['pentadecathlon', 84, 14],
  ['figure-eight', 30, 44],
]

const catalogued = (id: string): Pattern =>
  parsePattern(catalog.find((entry) => entry.id === id)?.rle ?? '')

/** A kaleidoscope of as many pieces as fit, as plaintext. Life keeps its two mirror lines for ever. */
export function openingScene(columns: number, rows: number): string {
  const reach = { x: Math.max(0, (columns - 1) >> 1), y: Math.max(0, (rows - 1) >> 1) }
  const picture = Array.from({ length: 2 * reach.y + 1 }, () => Array(2 * reach.x + 1).fill('.'))

  function mirror(pattern: Pattern, left: number, up: number): void {
    if (left > reach.x || up > reach.y) return
    for (const [x, y] of pattern.cells()) {
      for (const row of [reach.y - up + y, reach.y + up - y]) {
        picture[row][reach.x - left + x] = picture[row][reach.x + left - x] = 'O'
      }
    }
  }

  mirror(randomSoup(SOUP), SOUP.width - 1, SOUP.height - 1)
  for (const [id, left, up] of PIECES) mirror(catalogued(id), left, up)
  return picture.map((row) => row.join('')).join('\n')
}
