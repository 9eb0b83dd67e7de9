import { pan } from '../board/core/camera/camera'
import type { Board } from '../board/board'
import type { Camera } from '../board/core/store/state'
import type { Gesture, Spot, InputTarget } from './gesture'

/** Taking the camera by hand ends following, which would pull it straight back. */
export function takeCamera(board: Board, camera: Partial<Camera>): void {
  if (board.getState().following) board.setFollowing(false)
  board.setCamera(camera)
}

export function panBy(board: Board, dx: number, dy: number): void {
  const { camera, lattice } = board.getState()
  takeCamera(board, pan(camera, dx, dy, lattice))
}

export function panTool({ board }: InputTarget, start: Spot): Gesture {
  let last = start.pixel
  return {
    drag({ pixel }) {
      panBy(board, pixel.x - last.x, pixel.y - last.y)
      last = pixel
    },
  }
}
