import { useBoard, useBoardState, type Board, type Pattern } from 'lifeboard'
import { useEffect, useState } from 'react'
import type { Order, Reply } from './worker'

/** The least time between orders, which spares the page a redraw for each frame of a run. */
const REST_MS = 60

/** How far each run has been charted. The chart keeps that much when a jump is undone. */
const furthest = new WeakMap<Pattern, number>()

/** The population through the board's run, as far as a worker has counted it. */
export function useSamples(): Reply | undefined {
  const board = useBoard()
  const revision = useBoardState((state) => state.revision)
  const [latest, setLatest] = useState<{ revision: number; reply: Reply }>()
  useEffect(() => count(board, (reply) => setLatest({ revision, reply })), [board, revision])
  return latest?.revision === revision ? latest.reply : undefined
}

function count(board: Board, onReply: (reply: Reply) => void): () => void {
  const { runStart } = board.getState()
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  let timer = 0

  function end(): number {
    const { runStart: now, timeline } = board.getState()
    furthest.set(
      runStart,
      Math.max(furthest.get(runStart) ?? 0, now === runStart ? timeline.end : 0),
    )
    return furthest.get(runStart) as number
  }

  function orderPast(counted: number): void {
    if (end() > counted) worker.postMessage({ end: end() } satisfies Order)
    else timer = window.setTimeout(orderPast, REST_MS, counted)
  }

  worker.onerror = () => onReply({ problem: 'Its worker failed. Reload to try again.' })
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    onReply(data)
    if ('generations' in data)
      timer = window.setTimeout(orderPast, data.done ? REST_MS : 0, data.generations.at(-1))
  }
  board.getText('macrocell', runStart).then(
    (text) => worker.postMessage({ runStart: text, end: end() } satisfies Order),
    (error: Error) => onReply({ problem: error.message }),
  )
  return () => {
    worker.terminate()
    clearTimeout(timer)
  }
}
