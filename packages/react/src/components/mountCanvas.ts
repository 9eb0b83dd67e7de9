import type { Board } from '../board/board'
import type { Insides } from '../board/createBoard'
import type { Surface } from '../input/gesture'
import { attachKeys, attachPaste } from '../input/keys'
import { attachPointers } from '../input/pointers'
import { CanvasView } from '../render/canvasView'
import { observeSize, observeVisibility } from './observe'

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

/** Connects a board to its canvas and to input. Returns a function that undoes all of it. */
export function mountCanvas(
  root: HTMLElement,
  canvas: HTMLCanvasElement,
  insides: Insides,
  latestBoard: () => Board,
  onFirstDraw: () => void,
): () => void {
  const view = new CanvasView(canvas, insides, onFirstDraw)
  const surface: Surface = {
    get board() {
      return latestBoard()
    },
    store: insides.store,
    view: insides.view,
    setSketch: (sketch) => view.setSketch(sketch),
    capturesGestures: () => root.hasAttribute('data-capture-gestures'),
  }
  const stops = [
    mountView(root, insides),
    observeSize(canvas, (size, devicePixels) => {
      insides.follower.resize(size)
      view.resize(size, devicePixels)
    }),
    attachPointers(canvas, root, surface),
    attachKeys(root, surface),
    attachPaste(root, surface),
    () => view.dispose(),
  ]
  return () => stops.forEach((stop) => stop())
}
