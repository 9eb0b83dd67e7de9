import type { Pane, Size } from '../board/core/camera/camera'
import type { Shared } from '../board/core/core'
import { isShapeTool } from '../board/core/store/selectors'
import type { BoardState, Camera } from '../board/core/store/state'
import type { previewOf } from '../board/full'
import { loadFull, loadLooks } from '../load'
import { observeRestoring } from './canvases'
import { createColorProbe } from './colorProbe'
import { drawOverlay, type Sketch } from './drawOverlay'
import type { dress } from './looks'
import { Pen } from './pen'
import { createPlainRenderer } from './plainRenderer'
import type { Look, Renderer, Scene, Stage, Staged } from './renderer'
import { readTheme, type Theme } from './theme'

const DRAWN: (keyof BoardState)[] = [
  'cellAt',
  'camera',
  'colorMode',
  'palette',
  'cursor',
  'brush',
  'tool',
  'span',
  'symmetry',
  'readOnly',
  'selection',
  'inspection',
  'inspecting',
]

export interface BoardCanvas {
  resize(size: Size, devicePixels: Size): void
  setSketch(sketch: Sketch): void
  setLook(look?: Look): void
  setStage(stage?: Stage): void
  dispose(): void
}

/** Keeps a canvas in step with a board's store, outside React. Changes merge into one redraw a frame. */
export function createBoardCanvas(
  canvas: HTMLCanvasElement,
  board: Shared,
  onDraw: (drawn: { camera: Camera; size: Pane; staged?: Staged }) => void,
): BoardCanvas {
  const { store, notices, host } = board
  const plain = createPlainRenderer()
  const probe = createColorProbe(canvas, repaint)
  const stopObserving = observeRestoring(canvas, repaint)
  const unsubscribe = store.subscribe((now, before) => {
    if (now.palette !== before.palette) repaint()
    if (DRAWN.some((key) => now[key] !== before[key])) invalidate()
  })
  let size: Size | undefined
  let look: Look | undefined
  let stage: Stage | undefined
  let theme: Theme | undefined
  let sketch: Sketch = {}
  /** What drew last. */
  let renderer: Renderer | undefined
  let request = 0

  /** What draws looks and other rules, once that has been downloaded. If it cannot be, plain squares stand in. */
  let looks: { renderer: Renderer; dress: typeof dress } | undefined
  let fetching: Promise<void> | undefined

  function fetchLooks(): void {
    fetching ??= loadLooks()
      .then(
        ({ LookRenderer, dress }) => ({ renderer: new LookRenderer(board, probe, plain), dress }),
        (error) => (notices.report(error), { renderer: plain, dress: undressed }),
      )
      .then((arrived) => ((looks = arrived), invalidate()))
  }

  /** What works out the line, box and fill. It comes with the full part. */
  let preview: typeof previewOf | undefined

  function shapeIn(state: BoardState): Sketch['shape'] {
    if (!isShapeTool(state.tool)) return
    if (preview) return preview(state, host.options)
    loadFull().then((full) => ((preview = full.previewOf), invalidate()), notices.report)
  }

  function forgetColors(): void {
    probe.forget()
    theme = undefined
  }

  function repaint(): void {
    forgetColors()
    invalidate()
  }

  function invalidate(): void {
    if (size) request ||= requestAnimationFrame(() => ((request = 0), draw()))
  }

  function draw(): void {
    const [frame, state] = [store.frame(), store.getState()]
    const { camera, geometry: lattice } = state
    const isOtherRule = state.stateInfo || lattice.shapeAt
    if (isOtherRule) fetchLooks()
    // A board that starts with a look waits for it, so that no plain squares flash by.
    const next = look ? (looks?.renderer ?? renderer) : plain
    const dress = isOtherRule ? looks?.dress : undressed
    if (!next || !dress || !frame || !size) return
    const context = canvas.getContext('2d')
    if (!context) return
    renderer = next
    theme ??= readTheme(probe, state.palette)
    const paint = (target: CanvasRenderingContext2D, bare: Scene): Pen => {
      const [pen, dressed] = dress(target, bare)
      target.clearRect(0, 0, target.canvas.width, target.canvas.height)
      next.draw(pen, dressed)
      drawOverlay(pen, dressed, { ...sketch, shape: shapeIn(state) }, next)
      return pen
    }
    const scene = { frame, state, size: { ...size, lattice }, theme, look }
    const staged = stage?.draw(context, scene, paint, probe)
    if (!stage) paint(context, scene)
    onDraw({ camera, size: scene.size, staged })
  }

  function setLook(next?: Look): void {
    if (next === look) return
    look = next
    invalidate()
    if (look) fetchLooks()
    else renderer?.release?.()
  }

  return {
    setLook,
    setStage(next) {
      if (next !== stage) invalidate()
      stage = next
    },
    setSketch(next) {
      sketch = next
      invalidate()
    },
    // Resizing blanks a canvas, so it is drawn again at once.
    resize(next, devicePixels) {
      size = next
      Object.assign(canvas, devicePixels)
      forgetColors()
      draw()
    },
    dispose() {
      size = undefined
      setLook()
      unsubscribe()
      stopObserving()
      probe.remove()
      cancelAnimationFrame(request)
    },
  }
}

/** Square cells, in the theme's own colours. */
const undressed: typeof dress = (context, scene) => [
  new Pen(context, scene.state.camera, scene.size),
  scene,
]
