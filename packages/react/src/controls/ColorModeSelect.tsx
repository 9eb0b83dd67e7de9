import { forwardRef } from 'react'
import type { ColorMode } from '../board/core/options/options'
import { hasOwnColors } from '../board/core/store/selectors'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { Field, optionsOf, type ControlProps } from './parts'

/** "Colours": black and white, by age, or births and deaths. If the rule has its own, it picks the ground. */
export const ColorModeSelect = forwardRef<HTMLDivElement, ControlProps>(
  function ColorModeSelect(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const colorMode = useBoardState((state) => state.colorMode)
    const byState = useBoardState(hasOwnColors)
    return (
      <Field
        {...props}
        ref={ref}
        label={labels.colorMode}
        input={(attributes) => (
          <select
            {...attributes}
            value={byState && colorMode === 'age' ? 'mono' : colorMode}
            onChange={(event) => board.setColorMode(event.target.value as ColorMode)}
          >
            {optionsOf(Object.entries(byState ? labels.stateColorModes : labels.colorModes))}
          </select>
        )}
      />
    )
  },
)
