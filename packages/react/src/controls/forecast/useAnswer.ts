import { useEffect, useRef, useState } from 'react'
import { useBoard, useBoardValue } from '../../components/hooks'
import { createForecaster, type Answer, type Forecaster, type Move } from './forecaster'
import { holdsBrush } from './useMove'

/** The answer for this very move, once there is one. */
export function useAnswer(move: Move | null): Answer | undefined {
  const board = useBoard()
  const isWanted = useBoardValue(holdsBrush) || move !== null
  const forecaster = useRef<Forecaster>(undefined)
  const [latest, setLatest] = useState<{ move: Move; answer?: Answer }>()
  useEffect(
    () => (isWanted ? (forecaster.current = createForecaster(board)).close : undefined),
    [board, isWanted],
  )
  useEffect(() => {
    if (!move) return
    const withdrawal = new AbortController()
    const { signal } = withdrawal
    forecaster.current
      ?.ask(move, signal)
      .then((answer) => signal.aborted || setLatest({ move, answer }))
    return () => withdrawal.abort()
  }, [move])
  return latest?.move === move ? latest.answer : undefined
}
