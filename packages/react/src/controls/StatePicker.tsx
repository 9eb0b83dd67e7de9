import { forwardRef } from 'react'
import { useControlLabels } from '../components/useControlLabels'
import { useBoard, useBoardState } from '../components/hooks'
import { Field, optionsOf, type ControlProps } from './parts'
import { colouringOf, swatchOf } from './stateSwatches'
import { Swatch } from './Swatch'

/** "State": picks the state that clicks and strokes draw. Under a rule of two states, it renders nothing. */
export const StatePicker = forwardRef<HTMLDivElement, ControlProps>(
  function StatePicker(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const colouring = useBoardState(colouringOf)
    const { drawState, readOnly } = useBoardState(({ drawState, readOnly }) => ({
      drawState,
      readOnly,
    }))
    const { states, stateInfo } = colouring
    if (states <= 2) return null
    const choices = Array.from({ length: states - 1 }, (_, index) => index + 1)

    /** A brush or another tool would leave the state unused. */
    function pick(state: number): void {
      board.setDrawState(state)
      board.setBrush(null)
      board.setTool('draw')
    }

    return (
      <Field
        {...props}
        ref={ref}
        label={labels.state}
        input={(attributes) => (
          <>
            <Swatch color={swatchOf(drawState, colouring)} />
            <select
              {...attributes}
              value={drawState}
              disabled={readOnly}
              onChange={(event) => pick(Number(event.target.value))}
            >
              {optionsOf(
                choices.map((state) => [state, labels.stateName(state, stateInfo?.[state].name)]),
              )}
            </select>
          </>
        )}
      />
    )
  },
)
