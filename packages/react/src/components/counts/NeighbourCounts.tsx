import { forwardRef, useEffect, useImperativeHandle, useRef, type HTMLAttributes } from 'react'
import { insidesOf } from '../../board/createBoard'
import { COVER } from '../cover'
import { useDrawn } from '../drawn'
import { useBoard } from '../hooks'
import { mountCounts } from './mountCounts'

/** The props of `<NeighbourCounts>`: one of its own, and any `canvas` prop. */
export interface NeighbourCountsProps extends HTMLAttributes<HTMLCanvasElement> {
  /** `false` leaves out the ring on a cell that will be born, and the cross on one that will die. */
  hints?: boolean
}

/**
 * Writes each cell's number of live neighbours on it, and hints at its fate. Render it inside a
 * `<LifeBoard>`. It shows nothing while cells are too small to read.
 */
export const NeighbourCounts = forwardRef<HTMLCanvasElement, NeighbourCountsProps>(
  function NeighbourCounts({ hints = true, style, ...props }, ref) {
    const board = insidesOf(useBoard())
    const drawn = useDrawn()
    const canvas = useRef<HTMLCanvasElement>(null)
    useImperativeHandle(ref, () => canvas.current as HTMLCanvasElement)
    useEffect(
      () => mountCounts(canvas.current as HTMLCanvasElement, board, drawn, hints),
      [board, drawn, hints],
    )
    return (
      <canvas
        aria-hidden
        width={0}
        height={0}
        {...props}
        ref={canvas}
        style={{
          ...COVER,
          pointerEvents: 'none',
          fontFamily: 'var(--life-font, system-ui, sans-serif)',
          ...style,
        }}
      />
    )
  },
)
