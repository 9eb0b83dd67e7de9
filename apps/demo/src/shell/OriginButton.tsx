import { useBoard, type Board } from 'lifeboard'
import type { ReactElement, ReactNode } from 'react'
import { useUi } from '../ui'
import { Button } from './Button'

/** Goes back to the usual zoom: over the run's first cells if they fit in the view, and otherwise at 0, 0. */
export function goToOrigin(board: Board): void {
  const [{ grid, fills, runStart, cellSize: zoom }, { stage }] = [
    board.getState(),
    useUi.getState(),
  ]
  const { bounds } = runStart
  board.setFollowing(false)
  if (grid) {
    // Fit keeps clear of the dock, but a filling board's usual place is squarely in the window.
    const squarely =
      fills &&
      stage &&
      Math.floor(stage.width / zoom) === grid.columns &&
      Math.floor(stage.height / zoom) === grid.rows
    if (!squarely) return board.fit()
    return board.setCamera({ x: stage.width / 2 / zoom, y: stage.height / 2 / zoom, zoom })
  }
  const fits =
    bounds && stage && bounds.width * zoom <= stage.width && bounds.height * zoom <= stage.height
  const middle = fits
    ? { x: bounds.x + bounds.width / 2, y: bounds.y + bounds.height / 2 }
    : { x: 0, y: 0 }
  board.setCamera({ ...middle, zoom })
}

export function OriginButton({ children }: { children: ReactNode }): ReactElement {
  const board = useBoard()
  return (
    <Button
      aria-label="Origin"
      data-tip="Back to the origin"
      data-keys="O"
      action={() => goToOrigin(board)}
    >
      {children}
    </Button>
  )
}
