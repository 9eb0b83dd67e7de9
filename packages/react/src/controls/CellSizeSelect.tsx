import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { Field, optionsOf, type ControlProps } from './parts'

const CELL_SIZES = [4, 5, 10, 20, 40]

/** "Cell size": 4, 5, 10, 20 or 40 pixels. It shows the size on screen, whatever set that. */
export const CellSizeSelect = forwardRef<HTMLDivElement, ControlProps>(
  function CellSizeSelect(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const cellSize = useBoardState(({ camera }) => Number(camera.zoom.toPrecision(3)))
    // On a filling board, a new cell size may cut cells off.
    const locked = useBoardState((state) => state.lockView || (state.fills && state.readOnly))
    const sizes = [...new Set([...CELL_SIZES, cellSize])].sort((a, b) => a - b)
    return (
      <Field
        {...props}
        ref={ref}
        label={labels.cellSize}
        input={(attributes) => (
          <select
            {...attributes}
            value={cellSize}
            disabled={locked}
            onChange={(event) => board.setCellSize(Number(event.target.value)).catch(board.report)}
          >
            {optionsOf(sizes.map((size) => [size, labels.cellSizeValue(size)]))}
          </select>
        )}
      />
    )
  },
)
