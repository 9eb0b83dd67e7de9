import type { Board } from '../board/board'
import { insidesOf, type Insides } from '../board/createBoard'
import { markCorners } from '../input/corners'
import type { Surface } from '../input/gesture'
import { attachKeys, attachPaste } from '../input/keys'
import { attachPointers } from '../input/pointers'
import { createCanvasView, type CanvasView } from '../render/canvasView'
import type { Look } from '../render/renderer'
import { inTurn, observeSize, observeVisibility } from './observe'
import { handling, loadLooks, loadOtherRules, tryHandling } from './onDemand'
import type { Shown } from './shown'

/** Starts the board, and lets it rest while the element is unseen. Returns a function that ends that. */
export function mountView(element: Element, { start, running }: Insides): () => void {
  const stopObserving = observeVisibility(element, (visible) =>
    running.setVisible(element, visible),
  )
  start()
  return () => {
    stopObserving()
    running.setVisible(element, undefined)
  }
}

export interface MountedCanvas {
  view: CanvasView
  /** Gives the board its pointers and keys. Returns a function that takes them away. */
  attachInput(): () => void
  unmount(): void
}

/** Connects a board to its canvas. */
export function mountCanvas(
  root: HTMLElement,
  canvas: HTMLCanvasElement,
  latest: () => { board: Board; look?: Look },
  onDraw: (shown: Partial<Shown>) => void,
): MountedCanvas {
  const insides = insidesOf(latest().board)
  const view = createCanvasView(canvas, insides, loadLooks, loadOtherRules, handling.load, onDraw)
  view.setLook(latest().look)
  const corners = markCorners(canvas)
  const pixelAt: Surface['pixelAt'] = (x, y) => corners.projection(insides.view.size)({ x, y })
  insides.view.pixelAt = pixelAt
  insides.view.preloadTools = tryHandling
  const surface: Surface = {
    get board() {
      return latest().board
    },
    store: insides.store,
    view: insides.view,
    pixelAt,
    selecting: handling,
    setSketch: view.setSketch,
    capturesGestures: () => root.hasAttribute('data-capture-gestures'),
  }
  return {
    view,
    attachInput: () =>
      inTurn(
        attachPointers(canvas, root, surface),
        attachKeys(root, surface),
        attachPaste(root, surface),
        () => view.setSketch({}),
      ),
    unmount: inTurn(
      mountView(root, insides),
      observeSize(canvas, (size, devicePixels) => {
        insides.follower.resize(size)
        view.resize(size, devicePixels)
      }),
      view.dispose,
      corners.remove,
      () => insides.view.pixelAt === pixelAt && (insides.view.pixelAt = undefined),
    ),
  }
}
