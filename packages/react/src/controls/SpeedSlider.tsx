import { forwardRef } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { Field, type ControlProps } from './parts'

const SPEEDS = [
  1,
  2,
  3,
  5,
  10,
  15,
  20,
  30,
  60,
  120,
  250,
  500,
  1e3,
  1e4,
  1e5,
  1e6,
  1e7,
  1e8,
  1e9,
  Infinity,
]

/** "Speed": from 1 generation a second, through powers of ten, to as fast as possible. */
export const SpeedSlider = forwardRef<HTMLDivElement, ControlProps>(
  function SpeedSlider(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const speed = useBoardState((state) => state.speed)
    return (
      <Field
        {...props}
        ref={ref}
        label={labels.speed}
        input={(attributes) => (
          <>
            <input
              {...attributes}
              type="range"
              min={0}
              max={SPEEDS.length - 1}
              value={SPEEDS.findIndex((stop) => stop >= speed)}
              aria-valuetext={labels.speedValue(speed)}
              onChange={(event) => board.setSpeed(SPEEDS[Number(event.target.value)])}
            />
            <span className="life-value" aria-hidden>
              {labels.speedValue(speed)}
            </span>
          </>
        )}
      />
    )
  },
)
