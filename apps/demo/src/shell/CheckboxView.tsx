import { LifeCheckboxGrid, useBoard, useBoardState } from 'lifeboard'
import { useEffect, useRef, type ReactElement } from 'react'
import { useOpener } from '../services'
import { Button } from './Button'
import { makeSmall, MAX_SIDE } from './smallBoard'

const USUAL = { width: 32, height: 20 }
const GRID_PADDING = 6

/** The board as checkboxes, or the offer of one that is small enough. */
export function CheckboxView(): ReactElement {
  const board = useBoard()
  const { keeper } = useOpener()
  const area = useRef<HTMLDivElement>(null)
  const fits = useBoardState(({ grid }) => grid && Math.max(grid.columns, grid.rows) <= MAX_SIDE)
  // Checkboxes would show neither a selection, nor a tool that drags.
  useEffect(() => board.setTool('draw'), [board])

  function shrink(): Promise<void> {
    const style = getComputedStyle(area.current as HTMLElement)
    const pitch = parseFloat(style.getPropertyValue('--pitch'))
    const count = (side: 'width' | 'height'): number =>
      Math.min(USUAL[side], Math.floor((parseFloat(style[side]) - GRID_PADDING) / pitch))
    return keeper.remake(() => makeSmall(board, { width: count('width'), height: count('height') }))
  }

  return (
    <div className="checkbox-view" ref={area}>
      <div className={fits ? undefined : 'offer card'}>
        <LifeCheckboxGrid />
        {!fits && (
          <Button className="primary" action={shrink}>
            Use a small board
          </Button>
        )}
      </div>
    </div>
  )
}
