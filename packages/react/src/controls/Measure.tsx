import { crop } from '@engine/pattern'
import { forwardRef, useEffect, useState } from 'react'
import type { Core } from '../board/core/core'
import { insidesOf } from '../board/createBoard'
import { classes } from '../components/classes'
import { useBoard, useBoardState } from '../components/hooks'
import { useControlLabels } from '../components/useControlLabels'
import { spanning } from '../input/selectTool'
import type { ControlProps } from './parts'

/** A count takes a snapshot of the board, which would slow a run if it were done for every frame. */
const RECOUNT_MS = 250

/** The selection's size and population, a box's size, or a line's dx and dy. It is empty with none of those. */
export const Measure = forwardRef<HTMLDivElement, ControlProps>(function Measure(
  { className, ...props },
  ref,
) {
  const labels = useControlLabels()
  const { tool, span, selection } = useBoardState(({ tool, span, selection }) => ({
    tool,
    span,
    selection,
  }))
  const population = useSelectedPopulation()

  function words(): string | undefined {
    if (span && tool === 'line')
      return labels.offset(span.to.x - span.from.x, span.to.y - span.from.y)
    const region = span && tool === 'box' ? spanning(span.from, span.to) : selection
    return region ? labels.extent(region.width, region.height, population) : undefined
  }

  return (
    <div {...props} ref={ref} className={classes('life-status', className)}>
      {words()}
    </div>
  )
})

/** How many cells the selection holds, once they have been counted. */
function useSelectedPopulation(): number | undefined {
  const { store, inTurn } = insidesOf(useBoard())
  const [population, setPopulation] = useState<number>()
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined
    async function count({ driver }: Core): Promise<void> {
      const { selection } = store.getState()
      setPopulation(selection ? crop((await driver.save()).tree, selection).population : undefined)
    }
    function recount(): void {
      clearTimeout(timer)
      timer = undefined
      inTurn('upkeep', count)
    }
    if (store.getState().selection) recount()
    const unsubscribe = store.subscribe(({ selection, revision, generation, running }, before) => {
      if (selection !== before.selection) return recount()
      if (!selection || (revision === before.revision && generation === before.generation)) return
      if (running) timer ??= setTimeout(recount, RECOUNT_MS)
      else recount()
    })
    return () => {
      unsubscribe()
      clearTimeout(timer)
    }
  }, [store, inTurn])
  return population
}
