import { containsRect, intersection } from '@engine/topology'
import { centreOf, visibleRect } from '../../core/camera/camera'
import { hasSize } from '../../core/document/placeStart'
import { refresh } from '../../core/frames'
import { siteOf } from '../../core/siteOf'
import type { Camera } from '../../core/store/state'
import type { Full } from '../full'

/** The fewest pixels a cell at which a hand can draw. */
const DRAWING_ZOOM = 4

/** An empty board that is seen from afar goes back to its usual view. */
export async function zoomInToDraw(full: Full): Promise<void> {
  const { store, host, camera } = full
  const { population, lockView, cellSize } = store.getState()
  const isFar = (): boolean => store.getState().camera.zoom < Math.min(DRAWING_ZOOM, cellSize)
  if (population > 0 || lockView || !isFar()) return
  const { defaultView } = host.options
  camera.fit(defaultView)
  // The whole of a large grid is still far, but a view or a size in the options is the host's choice.
  if (isFar() && !defaultView && !hasSize(host.options, siteOf(full).rules))
    camera.set({ zoom: cellSize })
  await refresh(full)
}

/** The camera at another zoom. If that would lose sight of cells that are in view, it looks at their middle. */
export function zoomedOnCells({ store, host, view }: Full, zoom: number): Camera {
  const [{ bounds, camera }, { cellSize, columns, rows }] = [store.getState(), host.options]
  const seen = bounds && intersection(bounds, visibleRect(camera, view.size))
  // With these options, the element grows with its cells.
  if (!seen || (cellSize && columns && rows)) return { ...camera, zoom }
  return view.uncovered(
    (size, from) =>
      containsRect(visibleRect(from, size), seen) ? from : { ...centreOf(seen), zoom },
    { ...camera, zoom },
  )
}
