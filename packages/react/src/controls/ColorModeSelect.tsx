import { forwardRef } from 'react'
import type { ColorMode } from '../board/options/options'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/controlLabels'
import { Field, optionsOf, type ControlProps } from './parts'

/** "Colours": black and white, by age, or births and deaths. */
export const ColorModeSelect = forwardRef<HTMLDivElement, ControlProps>(
  function ColorModeSelect(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const colorMode = useBoardState((state) => state.colorMode)
    return (
      <Field
        {...props}
        ref={ref}
        label={labels.colorMode}
        input={(attributes) => (
          <select
            {...attributes}
            value={colorMode}
            onChange={(event) => board.setColorMode(event.target.value as ColorMode)}
          >
            {optionsOf(Object.entries(labels.colorModes))}
          </select>
        )}
      />
    )
  },
)
