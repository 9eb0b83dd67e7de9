import type { Board, BoardState, Rect } from 'lifeboard'
import type { Size } from '../ui'
import { plural } from '../words'

/** The most that `<LifeCheckboxGrid>` shows. */
export const MAX_SIDE = 64

/** The whole pattern if checkboxes can show it, or else the middle of the view. */
export function smallRegion({ bounds, camera, grid }: BoardState, room: Size): Rect {
  const whole = bounds && Math.max(bounds.width, bounds.height) <= MAX_SIDE ? bounds : null
  const span = (middle: number, wanted: number, needed = 0, side?: number): [number, number] => {
    const length = Math.min(MAX_SIDE, Math.max(wanted, needed + 2), side ?? MAX_SIDE)
    const start = Math.floor(middle - length / 2)
    return [side ? Math.max(0, Math.min(start, side - length)) : start, length]
  }
  const middle = whole ? { x: whole.x + whole.width / 2, y: whole.y + whole.height / 2 } : camera
  const [x, width] = span(middle.x, room.width, whole?.width, grid?.columns)
  const [y, height] = span(middle.y, room.height, whole?.height, grid?.rows)
  return { x, y, width, height }
}

/** Cuts the board down to a small one, as one undo step, with a warning of what was lost. */
export async function makeSmall(board: Board, room: Size): Promise<void> {
  const state = board.getState()
  const region = smallRegion(state, room)
  const [whole, part] = await Promise.all([board.getPattern(), board.getPattern(region)])
  const { width: columns, height: rows } = region
  const lost = whole.population - part.population
  const message = `The ${columns}×${rows} board cut off ${plural(lost, 'cell')}.`
  await board.open({
    ...whole,
    tube: undefined,
    grid: { topology: state.topology === 'bounded' ? 'bounded' : 'torus', columns, rows },
    codedWarnings: lost ? [{ code: 'cells-cut-off', message }] : [],
    *cells() {
      for (const [x, y, value] of part.cells()) yield [x - region.x, y - region.y, value]
    },
  })
}
