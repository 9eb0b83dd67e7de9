import { forwardRef, useEffect, useState, type HTMLAttributes } from 'react'
import { classes } from '../../components/classes'
import { FORECAST_LABELS } from '../../components/forecastLabels'
import { useBoardValue } from '../../components/hooks'
import { useLabels } from '../../components/labels'
import { CellLayer } from '../../components/layer/CellLayer'
import { listen } from '../../input/listen'
import { Ghost } from './Ghost'
import { Handle } from './Handle'
import { useAnswer } from './useAnswer'
import { holdsBrush, useMove } from './useMove'
import { useParking } from './useParking'

/**
 * A child of a `<LifeBoard>`. With a brush in hand, or a selection being moved, it shows a ghost of how
 * the board would end, and one line about it. A worker looks ahead, so drawing never waits.
 */
export const Forecast = forwardRef<HTMLSpanElement, HTMLAttributes<HTMLSpanElement>>(
  function Forecast({ className, ...props }, ref) {
    const labels = useLabels(FORECAST_LABELS)
    const move = useMove()
    const answer = useAnswer(move === 'running' ? null : move)
    const [hasBrush, isTouch] = [useBoardValue(holdsBrush), useIsTouch()]
    useParking(hasBrush && !isTouch)
    const generation = useBoardValue((state) => (answer ? state.generation : 0))
    const status = answer?.status ?? (move === 'running' ? move : move ? 'looking' : 'idle')

    function line(): string {
      if (!answer) return status === 'running' ? labels.forecastRunning : ''
      if (answer.status === 'failed') return labels.forecastFailed(answer.error)
      if (answer.status === 'scripted') return labels.forecastScripted
      const ending = labels.forecast(answer.prospect, generation, answer.ash)
      return answer.erases ? labels.forecastErases(ending) : ending
    }

    return (
      <span
        data-state={status}
        {...props}
        ref={ref}
        className={classes('life-forecast', className)}
      >
        {answer?.status === 'ready' && (
          <CellLayer className="life-forecast-ghost">
            <Ghost tree={answer.tree} />
          </CellLayer>
        )}
        <span className="life-forecast-line">
          {status === 'looking' && <span aria-hidden>{labels.forecastLooking}</span>}
          <span aria-live="polite">{line()}</span>
        </span>
        {hasBrush && isTouch && <Handle />}
      </span>
    )
  },
)

/** Whether the pointer that was last used is a finger. A laptop may have both that and a mouse. */
function useIsTouch(): boolean {
  const [isTouch, setTouch] = useState(() => globalThis.matchMedia?.('(pointer: coarse)').matches)
  useEffect(() => {
    const note = ({ pointerType }: PointerEvent): void => setTouch(pointerType === 'touch')
    return listen(document, { pointerdown: note, pointermove: note })
  }, [])
  return isTouch
}
