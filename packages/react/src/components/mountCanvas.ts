import type { StoreApi } from 'zustand/vanilla'
import type { Board } from '../board/board'
import type { Locator } from '../board/core/camera/view'
import { insidesOf, type Insides } from '../board/createBoard'
import { markCorners } from '../input/corners'
import type { InputTarget } from '../input/gesture'
import { attachKeys, attachPaste } from '../input/keys'
import { stopAll } from '../input/listen'
import { attachPointers } from '../input/pointers'
import { createBoardCanvas, type BoardCanvas } from '../render/boardCanvas'
import type { Look } from '../render/renderer'
import type { Drawn } from './drawn'
import { observeSize, observeVisibility } from './observe'

/** Starts the board, and lets it rest while the element is unseen. Returns a function that ends that. */
export function showBoardIn(element: Element, { start, run }: Insides): () => void {
  const stopObserving = observeVisibility(element, (visible) => run.setVisible(element, visible))
  start()
  return () => {
    stopObserving()
    run.setVisible(element, undefined)
  }
}

export interface MountedCanvas extends Pick<BoardCanvas, 'setLook'> {
  /** Gives the board its pointers and keys. Returns a function that takes them away. */
  attachInput(): () => void
  unmount(): void
}

/** Connects a board to its canvas. */
export function mountCanvas(
  root: HTMLElement,
  element: HTMLCanvasElement,
  latest: () => { board: Board; look?: Look },
  drawn: StoreApi<Drawn>,
): MountedCanvas {
  const insides = insidesOf(latest().board)
  const { store, view } = insides
  const canvas = createBoardCanvas(element, insides, drawn.setState)
  const followStage = (): void => canvas.setStage(drawn.getState().stage)
  canvas.setLook(latest().look)
  followStage()
  const corners = markCorners(element)
  const pixelAt: Locator = (x, y) => {
    const pixel = corners.projection(view.size)({ x, y })
    return drawn.getState().stage?.unturned(pixel, view.size) ?? pixel
  }
  const target: InputTarget = {
    get board() {
      return latest().board
    },
    store,
    view,
    pixelAt,
    setSketch(sketch) {
      canvas.setSketch(sketch)
      drawn.setState({ destination: sketch.destination })
    },
    capturesGestures: () => root.hasAttribute('data-capture-gestures'),
  }
  return {
    setLook: canvas.setLook,
    attachInput: () =>
      stopAll(
        attachPointers(element, root, target),
        attachKeys(root, target),
        attachPaste(root, target),
        () => target.setSketch({}),
      ),
    unmount: stopAll(
      showBoardIn(root, insides),
      view.addCanvas(pixelAt),
      drawn.subscribe(followStage),
      observeSize(element, (size, devicePixels) => {
        insides.resize(size)
        canvas.resize(size, devicePixels)
      }),
      canvas.dispose,
      corners.remove,
    ),
  }
}
