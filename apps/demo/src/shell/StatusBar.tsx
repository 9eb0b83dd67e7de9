import { Readout, SettleStatus, useBoard, useBoardState } from 'lifeboard'
import { useEffect, useState, type ReactElement } from 'react'
import { useKeeping } from '../keep/keeper'
import { abbreviate, spell } from '../words'
import { IfRoom } from './movable'

const MEASURE_OVER_MS = 1000
const SAVE_WORDS = { untouched: '', saving: 'Saving', saved: 'Saved', failed: 'Not saved' }

export function StatusBar(): ReactElement {
  const status = useKeeping((keeping) => keeping.status)
  return (
    <footer>
      <Readout />
      <RealSpeed />
      <Cursor />
      <SettleStatus />
      <IfRoom name="legend" />
      <span className="save-status" data-status={status}>
        {SAVE_WORDS[status]}
      </span>
    </footer>
  )
}

/** Generations a second, timed from one frame to a later one so that slow speeds come out right. */
function RealSpeed(): ReactElement {
  const board = useBoard()
  const [speed, setSpeed] = useState<number | null>(null)
  const running = useBoardState((state) => state.running)
  useEffect(() => {
    let since: { time: number; generation: number } | null = null
    return board.subscribe(({ running, generation, revision }, before) => {
      const time = performance.now()
      if (running !== before.running) setSpeed(null)
      if (!running || revision !== before.revision || generation < before.generation) since = null
      else if (generation === before.generation) return
      else if (!since) since = { time, generation }
      else if (time - since.time >= MEASURE_OVER_MS) {
        setSpeed((1000 * (generation - since.generation)) / (time - since.time))
        since = { time, generation }
      }
    })
  }, [board])
  return (
    <span className="real-speed">
      <b>{!running ? 0 : speed === null ? '…' : abbreviate(speed)}</b> gen/s
    </span>
  )
}

function Cursor(): ReactElement {
  const cursor = useBoardState((state) => state.cursor)
  return (
    <span className="cursor">
      {cursor && (
        <>
          x <b>{spell(cursor.x)}</b> y <b>{spell(cursor.y)}</b>
        </>
      )}
    </span>
  )
}
