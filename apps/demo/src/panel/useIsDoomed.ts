import { createBoard, useBoard, type Pattern } from 'lifeboard'
import { useEffect, useState } from 'react'

/** "At once" is within this many generations, and the time that dying cells take to fade. */
const GENERATIONS = 8
/** A few blocks in the ruins do not make a board alive. */
const SURVIVING_SHARE = 1 / 20

async function diesAtOnce(pattern: Pattern): Promise<boolean> {
  const trial = createBoard({ pattern })
  try {
    await trial.step(GENERATIONS)
    await trial.step(trial.getState().states)
    return trial.getState().population < SURVIVING_SHARE * pattern.population
  } finally {
    trial.dispose()
  }
}

/** Whether the rule that was just chosen kills the board at once. The next edit makes that old news. */
export function useIsDoomed(): boolean {
  const board = useBoard()
  const [isDoomed, setDoomed] = useState(false)
  useEffect(
    () =>
      board.subscribe(({ rule, runStart }, before) => {
        if (runStart === before.runStart) return
        setDoomed(false)
        if (rule === before.rule) return
        diesAtOnce(runStart).then(
          (dies) => board.getState().runStart === runStart && setDoomed(dies),
          // If a trial cannot run, nor can the board, which will say why.
          () => {},
        )
      }),
    [board],
  )
  return isDoomed
}
