import type { Pattern } from 'lifeboard'
import { catalog } from 'lifeboard/catalog'
import { randomSoup } from 'lifeboard/engine'
import { parsePattern } from 'lifeboard/life'

const SOUP = { width: 11, height: 11, density: 0.4 }

/** The top-left quarter of a scene. A piece is a pattern, and its corner's distance from the middle. */
interface Scene {
  /** Of the soup in the middle. It is one that never brings the scene to a standstill. */
  seed: number
  pieces: [id: string, left: number, up: number][]
}

const GUNS_REACH = { x: 56, y: 27 }
const WITH_GUNS: Scene = {
  seed: 3,
  pieces: [
    ['gosper-glider-gun', GUNS_REACH.x, GUNS_REACH.y],
    ['pulsar', 52, 6],
    ['pulsar', 6, 27],
    ['koks-galaxy', 82, 40],
    ['pentadecathlon', 84, 14],
    ['figure-eight', 34, 42],
  ],
}
const SMALL: Scene = {
  seed: 3529,
  pieces: [
    ['pulsar', 6, 28],
    ['pulsar', 34, 6],
    ['koks-galaxy', 34, 22],
    ['figure-eight', 26, 42],
  ],
}

const SIDEWAYS: Scene = { seed: 14, pieces: [] }
const SIDEWAYS_REACH = 20

const catalogued = (id: string): Pattern =>
  parsePattern(catalog.find((entry) => entry.id === id)?.rle ?? '')

/** A kaleidoscope of as many pieces as fit, as plaintext. Life keeps its two mirror lines for ever. */
export function openingScene(columns: number, rows: number): string {
  // However small the window, there is the soup.
  const reach = {
    x: Math.max(SOUP.width - 1, (columns - 1) >> 1),
    y: Math.max(SOUP.height - 1, (rows - 1) >> 1),
  }
  const picture = Array.from({ length: 2 * reach.y + 1 }, () => Array(2 * reach.x + 1).fill('.'))

  function mirror(pattern: Pattern, left: number, up: number): void {
    if (left > reach.x || up > reach.y) return
    for (const [x, y] of pattern.cells()) {
      for (const row of [reach.y - up + y, reach.y + up - y]) {
        picture[row][reach.x - left + x] = picture[row][reach.x + left - x] = 'O'
      }
    }
  }

  const { seed, pieces } =
    reach.x >= GUNS_REACH.x && reach.y >= GUNS_REACH.y
      ? WITH_GUNS
      : reach.y < SIDEWAYS_REACH
        ? SIDEWAYS
        : SMALL
  mirror(randomSoup({ ...SOUP, seed }), SOUP.width - 1, SOUP.height - 1)
  for (const [id, left, up] of pieces) mirror(catalogued(id), left, up)
  return picture.map((row) => row.join('')).join('\n')
}
