import { pan } from '../board/camera/camera'
import type { Board } from '../board/board'
import type { Gesture, Spot, Surface } from './gesture'

/** Taking the camera by hand ends following, which would pull it straight back. */
export function panBy(board: Board, dx: number, dy: number): void {
  const { camera, following } = board.getState()
  if (following) board.setFollowing(false)
  board.setCamera(pan(camera, dx, dy))
}

export function panTool({ board }: Surface, start: Spot): Gesture {
  let last = start.pixel
  return {
    drag({ pixel }) {
      panBy(board, pixel.x - last.x, pixel.y - last.y)
      last = pixel
    },
  }
}
