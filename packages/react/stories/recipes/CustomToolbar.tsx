import { LifeBoard, LifeProvider, useBoard, useBoardState, useCreateBoard } from 'lifeboard'
import type { ReactElement } from 'react'

function Buttons(): ReactElement {
  const board = useBoard()
  const running = useBoardState((state) => state.running)
  return (
    <>
      <button onClick={running ? board.pause : board.play}>{running ? 'Pause' : 'Play'}</button>
      <button onClick={() => board.step(100).catch(board.report)}>Skip 100</button>
      <button onClick={() => board.randomize({ density: 0.2 }).catch(board.report)}>Shuffle</button>
    </>
  )
}

/** Only this component re-renders as the board runs. */
function Population(): ReactElement {
  const population = useBoardState((state) => state.population)
  return (
    <label>
      <meter max={1000} value={population} /> {population} alive
    </label>
  )
}

export function CustomToolbar(): ReactElement {
  const board = useCreateBoard({ topology: 'torus', soup: { density: 0.2 } })
  return (
    <LifeProvider board={board}>
      <p style={{ display: 'flex', gap: 8 }}>
        <Buttons />
        <Population />
      </p>
      <LifeBoard />
    </LifeProvider>
  )
}
