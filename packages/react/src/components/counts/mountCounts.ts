import type { StoreApi } from 'zustand/vanilla'
import { shallow } from 'zustand/vanilla/shallow'
import type { Insides } from '../../board/createBoard'
import { stopAll } from '../../input/listen'
import { createColorProbe } from '../../render/colorProbe'
import { cssColor } from '../../render/colors'
import type { Drawn } from '../drawn'
import { observeSize } from '../observe'
import { countsInView } from './countsInView'
import { drawCounts } from './drawCounts'

const BORN = 'var(--life-will-be-born, #16a34a)'
const DIES = 'var(--life-will-die, #ef4444)'

/** Keeps a canvas of counts in step with the board's own. Returns a function that stops that. */
export function mountCounts(
  canvas: HTMLCanvasElement,
  board: Insides,
  drawn: StoreApi<Drawn>,
  hints: boolean,
): () => void {
  const probe = createColorProbe(canvas, () => (probe.forget(), draw()))
  const countsIn = countsInView(board, draw)
  let mounted = true
  let shown: unknown[] = []

  function draw(): void {
    const { size, staged } = drawn.getState()
    const context = mounted && size && canvas.getContext('2d')
    if (!context) return
    const { camera, colorMode, geometry } = board.store.getState()
    const view = { camera, size: { ...size, lattice: geometry } }
    const counts = countsIn(view.size)
    // A hidden canvas costs the page nothing.
    canvas.style.visibility = counts.length > 0 ? '' : 'hidden'
    if (counts.length === 0) return
    canvas.style.rotate = staged?.angle ? `${staged.angle}deg` : ''
    context.clearRect(0, 0, canvas.width, canvas.height)
    drawCounts(context, counts, view, {
      ink: probe.read(staged?.ink ?? cssColor(colorMode === 'change' ? 'survivor' : 'cell')),
      hints: hints ? { born: probe.read(BORN), dies: probe.read(DIES) } : undefined,
      fontFamily: getComputedStyle(canvas).fontFamily,
    })
  }

  /** The board is also drawn again whenever its cursor moves, which changes no count. */
  function follow({ size, staged }: Drawn): void {
    const { cellAt, camera, colorMode } = board.store.getState()
    const now = [cellAt, camera, colorMode, size?.width, size?.height, staged?.angle, staged?.ink]
    if (!shallow(now, shown)) draw()
    shown = now
  }

  return stopAll(
    drawn.subscribe(follow),
    // A board that was too large to copy while it ran has counts to fill in.
    board.store.subscribe((now, before) => before.running && !now.running && draw()),
    observeSize(canvas, (_, devicePixels) => {
      Object.assign(canvas, devicePixels)
      probe.forget()
      draw()
    }),
    probe.remove,
    () => (mounted = false),
  )
}
