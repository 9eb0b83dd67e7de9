import { forwardRef, useState } from 'react'
import { useBoard, useBoardState } from '../hooks'
import { useControlLabels } from './labels'
import { Field, type ControlProps } from './parts'

const isInterval = (text: string): boolean =>
  text.trim() !== '' && Number(text) >= 0 && Number(text) < Infinity

/** "Interval": the speed as milliseconds between generations. 0 is as fast as possible. */
export const IntervalInput = forwardRef<HTMLDivElement, ControlProps>(
  function IntervalInput(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const interval = useBoardState((state) => Number((1000 / state.speed).toPrecision(4)))
    const [draft, setDraft] = useState<string | null>(null)

    function change(text: string): void {
      setDraft(text)
      if (isInterval(text)) board.setSpeed(1000 / Math.abs(Number(text)))
    }

    return (
      <Field
        {...props}
        ref={ref}
        label={labels.interval}
        mistake={draft && !isInterval(draft) ? labels.intervalMistake : undefined}
        input={(attributes) => (
          <>
            <input
              {...attributes}
              type="number"
              min={0}
              step="any"
              value={draft ?? interval}
              onChange={(event) => change(event.target.value)}
              onBlur={() => setDraft(null)}
            />
            <span className="life-unit">{labels.intervalUnit}</span>
          </>
        )}
      />
    )
  },
)
