import { forwardRef, useRef, useState } from 'react'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { Field, type ControlProps } from './parts'

/** The props of `<Timeline>`. */
interface TimelineProps extends ControlProps {
  /** A generation that the slider reaches even before the run has. */
  end?: number
}

/** "Timeline": a slider over every generation of the run. One drag is one undo step. */
export const Timeline = forwardRef<HTMLDivElement, TimelineProps>(function Timeline(
  { end: furthest = 0, ...props },
  ref,
) {
  const board = useBoard()
  const labels = useControlLabels()
  const { start, end, generation, inspecting } = useBoardState(
    ({ timeline, generation, inspecting }) => ({
      start: timeline.start,
      end: Math.max(timeline.end, furthest),
      generation,
      inspecting,
    }),
  )
  const [shown, setShown] = useState<number | null>(null)
  const scrub = useRef({ wanted: 0, busy: false, amend: false })

  /** Only the latest position matters, so those passed during a slow replay are skipped. */
  async function goTo(target: number): Promise<void> {
    const state = scrub.current
    setShown((state.wanted = target))
    if (state.busy) return
    state.busy = true
    for (let reached; reached !== state.wanted;) {
      const { amend } = state
      state.amend = true
      await board.goTo((reached = state.wanted), { amend }).catch(board.report)
    }
    state.busy = false
    setShown(null)
  }

  function beginStep(): void {
    scrub.current.amend = false
  }

  return (
    <Field
      {...props}
      ref={ref}
      label={labels.timeline}
      input={(attributes) => (
        <input
          {...attributes}
          type="range"
          min={start}
          max={end}
          value={shown ?? generation}
          disabled={inspecting || start === end}
          onChange={(event) => goTo(Number(event.target.value))}
          onPointerDown={beginStep}
          onKeyDown={(event) => event.repeat || beginStep()}
          onBlur={beginStep}
        />
      )}
    />
  )
})
