import { containsCell, grown, type Point } from '@engine/topology'
import { useEffect, useState, type RefObject } from 'react'
import { centreOf } from '../../board/core/camera/camera'
import { hasKeyboardCursor } from '../../board/core/store/cursor'
import { insidesOf } from '../../board/createBoard'
import { listen, stopAll } from '../../input/listen'
import { useBoard } from '../hooks'
import { isShip, type Sighting } from './sighting'
import type { Layout } from './useLayout'
import type { Named } from './watchObjects'

/** A pointer may miss an object by this many pixels. */
const SLOP = 8

/** The object that a mouse, a finger or the keyboard's cursor last came to. A spaceship stays it as it flies on. */
export function usePointed(
  inBoard: RefObject<Element | null>,
  named: Named,
  { labels, pixelAt, pixelsOf }: Layout,
): Sighting | undefined {
  const pointing = usePointing(inBoard)
  if (!pointing) return undefined
  const { x, y } = pixelAt(centreOf({ ...pointing.cell, width: 1, height: 1 }))
  // A spaceship that was found later may not have been there yet.
  const wasThere = (each: Sighting): boolean =>
    !isShip(each) || each.generation <= pointing.generation
  const within = (slop: number): Sighting | undefined =>
    named.find(
      (each) =>
        wasThere(each) && containsCell(grown(pixelsOf(each, pointing.generation), slop), x, y),
    )
  // A spaceship's label has moved with it since then.
  const labelled = labels.find(({ sighting, rect, generation }) => {
    const [then, now] = [pixelsOf(sighting, pointing.generation), pixelsOf(sighting, generation)]
    return wasThere(sighting) && containsCell(rect, x + now.x - then.x, y + now.y - then.y)
  })
  return within(0) ?? labelled?.sighting ?? within(SLOP)
}

function usePointing(
  inBoard: RefObject<Element | null>,
): { cell: Point; generation: number } | null {
  const board = useBoard()
  const [pointing, setPointing] = useState<{ cell: Point; generation: number } | null>(null)
  useEffect(() => {
    const { store } = insidesOf(board)
    const root = inBoard.current?.closest('[data-state]') as Element
    const point = (cell: Point | null): void =>
      setPointing(cell && { cell, generation: store.getState().generation })
    const pointWith = ({ clientX, clientY }: PointerEvent): void =>
      point(board.cellFromPoint(clientX, clientY))
    return stopAll(
      listen(root, {
        pointerup: (event) => event.pointerType === 'touch' && pointWith(event),
        // A pointer that drags is drawing or panning.
        pointermove: (event) => (event.buttons ? point(null) : pointWith(event)),
        pointerleave: ({ pointerType }) => pointerType === 'touch' || point(null),
        keydown: ({ key }) => key === 'Escape' && point(null),
      }),
      store.subscribe((now, before) => {
        if (now.revision !== before.revision) point(null)
        if (now.cursor === before.cursor) return
        if (hasKeyboardCursor(now) || hasKeyboardCursor(before)) point(now.cursor)
      }),
    )
  }, [board, inBoard])
  return pointing
}
