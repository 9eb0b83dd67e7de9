import { forwardRef, useEffect, useState } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { Field, onEnter, type ControlProps } from './parts'

/** On its way from 100 to 200, the text passes through values that nobody wants to run at. */
const TYPING_PAUSE_MS = 400

const isInterval = (text: string): boolean =>
  text.trim() !== '' && Number(text) >= 0 && Number(text) < Infinity

/** "Interval": the speed as milliseconds between generations. 0, then Enter, is as fast as possible. */
export const IntervalInput = forwardRef<HTMLDivElement, ControlProps>(
  function IntervalInput(props, ref) {
    const board = useBoard()
    const labels = useControlLabels()
    const interval = useBoardState((state) => Number((1000 / state.speed).toPrecision(4)))
    const [draft, setDraft] = useState<string | null>(null)

    useEffect(() => {
      if (!draft || !isInterval(draft) || Number(draft) === 0) return
      const timer = setTimeout(() => board.setSpeed(1000 / Number(draft)), TYPING_PAUSE_MS)
      return () => clearTimeout(timer)
    }, [board, draft])

    function finish(): void {
      if (draft && isInterval(draft)) board.setSpeed(1000 / Math.abs(Number(draft)))
      setDraft(null)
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
              onChange={(event) => setDraft(event.target.value)}
              onBlur={finish}
              onKeyDown={onEnter(finish)}
            />
            <span className="life-unit">{labels.intervalUnit}</span>
          </>
        )}
      />
    )
  },
)
