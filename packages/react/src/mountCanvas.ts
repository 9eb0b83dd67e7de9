import type { Board } from './board/board'
import { insidesOf } from './board/createBoard'
import type { Surface } from './input/gesture'
import { attachKeys, attachPaste } from './input/keys'
import { attachPointers } from './input/pointers'
import { CanvasView } from './view/canvasView'
import { observeSize, observeVisibility } from './view/observe'

/** Starts the board, and lets it rest while the element is unseen. Returns a function that ends that. */
export function mountView(element: Element, board: Board): () => void {
  const { start, core } = insidesOf(board)
  const stopObserving = observeVisibility(element, (visible) => core.setVisible(element, visible))
  start()
  return () => {
    stopObserving()
    core.setVisible(element, undefined)
  }
}

/** Connects a board to its canvas and to input. Returns a function that undoes all of it. */
export function mountCanvas(
  root: HTMLElement,
  canvas: HTMLCanvasElement,
  board: Board,
  onFirstDraw: () => void,
): () => void {
  const { core, configuration } = insidesOf(board)
  const view = new CanvasView(canvas, core, onFirstDraw)
  const surface: Surface = {
    board,
    core,
    setSketch: (sketch) => view.setSketch(sketch),
    capturesGestures: () => root.hasAttribute('data-capture-gestures'),
  }
  const stops = [
    mountView(root, board),
    observeSize(canvas, (size, devicePixels) => {
      configuration.resize(size)
      view.resize(size, devicePixels)
    }),
    attachPointers(canvas, root, surface),
    attachKeys(root, surface),
    attachPaste(root, board),
    () => view.dispose(),
  ]
  return () => stops.forEach((stop) => stop())
}
