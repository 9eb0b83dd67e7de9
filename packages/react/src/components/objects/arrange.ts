// Labels are thinned by one rule: in order of seniority, each goes below its object, or else above it,
// or else nowhere. It may cover no other label, and no object that stays in place.
import { grown, overlaps, type Rect } from '@engine/topology'

/** In pixels, as are all rectangles here. */
const HEIGHT = 16
const PADDING = 14
/** The space that a label keeps clear round itself. */
const GAP = { across: 4, down: 2 }
const TILE = 64

/** Capitals and the letters of East Asia are wider than the rest. */
const letterWidth = (letter: string): number =>
  letter >= '\u1100' ? 12 : /[\p{Lu}mw]/u.test(letter) ? 9 : 6.5

/** More than type of 11 pixels needs. A label is cut to this, so that no font can make two overlap. */
export const widthOf = (text: string): number =>
  [...text].reduce((width, letter) => width + letterWidth(letter), PADDING)

export type Side = 'below' | 'above'

/** The room that a label takes beside its object's box. */
export function labelRect({ x, y, width, height }: Rect, text: string, side: Side): Rect {
  const top = side === 'below' ? y + height + GAP.down : y - HEIGHT - GAP.down
  const label = { x: x + (width - widthOf(text)) / 2, y: top, width: widthOf(text), height: HEIGHT }
  return grown(label, GAP.across, GAP.down)
}

/** Rectangles filed by the tiles that they touch, so that asking about one does not visit them all. */
export class Occupied {
  readonly #tiles = new Map<string, Rect[]>()

  add(rect: Rect): void {
    for (const tile of tilesOf(rect)) this.#tiles.set(tile, [...this.#at(tile), rect])
  }

  covers(rect: Rect, except?: Rect): boolean {
    const isUnder = (other: Rect): boolean => other !== except && overlaps(rect, other)
    return tilesOf(rect).some((tile) => this.#at(tile).some(isUnder))
  }

  #at(tile: string): Rect[] {
    return this.#tiles.get(tile) ?? []
  }
}

function tilesOf({ x, y, width, height }: Rect): string[] {
  const tiles: string[] = []
  for (let row = Math.floor(y / TILE); row * TILE < y + height; row++)
    for (let column = Math.floor(x / TILE); column * TILE < x + width; column++)
      tiles.push(`${column} ${row}`)
  return tiles
}

/** The side on which each label fits, if any. */
export function arrange(
  items: readonly { box: Rect; text: string }[],
  occupied: Occupied,
): (Side | undefined)[] {
  return items.map(({ box, text }) =>
    (['below', 'above'] as const).find((side) => {
      const rect = labelRect(box, text, side)
      if (occupied.covers(rect, box)) return false
      occupied.add(rect)
      return true
    }),
  )
}
