import { forwardRef } from 'react'
import type { DrawingSymmetry } from '../board/core/options/options'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { Field, optionsOf, type ControlProps } from './parts'

/** "Symmetry": how drawing is repeated about the board's centre. */
export const SymmetrySelect = forwardRef<HTMLDivElement, ControlProps>(
  function SymmetrySelect(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const symmetry = useBoardState((state) => state.symmetry)
    return (
      <Field
        {...props}
        ref={ref}
        label={labels.drawingSymmetry}
        input={(attributes) => (
          <select
            {...attributes}
            value={symmetry}
            onChange={(event) => board.setSymmetry(event.target.value as DrawingSymmetry)}
          >
            {optionsOf(Object.entries(labels.drawingSymmetries))}
          </select>
        )}
      />
    )
  },
)
