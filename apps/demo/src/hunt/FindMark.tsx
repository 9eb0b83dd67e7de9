import { CellLayer, CellRegion, useBoard, useBoardState } from 'lifeboard'
import { Play, X } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import { Button } from '../shell/Button'
import { spell } from '../words'
import { boundsAt, withRoom, type Birth } from './birth'
import { setOpenedFind, useOpenedFind } from './openedFind'

/** A find is watched from this many generations before it has formed, with this many cells on each side. */
const [LEAD, ROOM] = [40, 24]
/** The box stands off by this many cells, which leaves room for the find's other phases. */
const STAND_OFF = 2

/** A child of the board, which draws a box round the opened find, or round where it will be. */
export function FindMark(): ReactNode {
  const find = useOpenedFind()
  return find && <Box birth={find.birth} />
}

function Box({ birth }: { birth: Birth }): ReactElement {
  const bounds = useBoardState(({ generation }) => boundsAt(birth, generation))
  return (
    <CellLayer>
      <CellRegion className="find-mark" {...withRoom(bounds, STAND_OFF)} />
    </CellLayer>
  )
}

/** Tells when the opened find forms, and skips to just before then. */
export function FindBar(): ReactNode {
  const board = useBoard()
  const find = useOpenedFind()
  if (!find) return null
  const { generation, bounds } = find.birth

  async function watch(): Promise<void> {
    await board.goTo(Math.max(0, generation - LEAD))
    board.fit(withRoom(bounds, ROOM))
    board.play()
  }

  return (
    <div className="find-bar card">
      <p role="status">
        {find.name} forms by generation {spell(generation)}
      </p>
      <Button aria-label="Watch it form" data-tip="Skip to just before it forms" action={watch}>
        <Play /> Watch
      </Button>
      <Button className="quiet" aria-label="Remove the mark" action={() => setOpenedFind(null)}>
        <X />
      </Button>
    </div>
  )
}
