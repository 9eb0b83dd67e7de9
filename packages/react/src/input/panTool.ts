import { pan } from '../board/core/camera/camera'
import type { Board } from '../board/board'
import type { Camera } from '../board/core/store/state'
import type { Gesture, Spot, InputTarget } from './gesture'

const ZOOM_FACTORS = { in: 1.5, out: 1 / 1.5 }

/** Taking the camera by hand ends following, which would pull it straight back. */
export function takeCamera(board: Board, camera: Partial<Camera>): void {
  const { lockView, following } = board.getState()
  if (lockView) return
  if (following) board.setFollowing(false)
  board.setCamera(camera)
}

/** One press of a key or a button that zooms. */
export const zoomStep = (board: Board, direction: 'in' | 'out'): void =>
  takeCamera(board, { zoom: board.getState().camera.zoom * ZOOM_FACTORS[direction] })

export function panBy(board: Board, dx: number, dy: number): void {
  const { camera, geometry } = board.getState()
  takeCamera(board, pan(camera, dx, dy, geometry))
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
