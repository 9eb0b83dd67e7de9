import type { Pane, Size } from '../board/camera/camera'
import type { Parts } from '../board/playback/parts'
import type { BoardState, Camera } from '../board/store/state'
import { observeRestoring } from './canvases'
import { createColorProbe } from './colorProbe'
import type * as Marks from './drawMarks'
import type { Sketch } from './drawMarks'
import type * as Looks from './looks/lookRenderer'
import type * as OtherRules from './otherRules/dress'
import { Pen } from './pen'
import { createPlainRenderer } from './plainRenderer'
import type { Look, Renderer } from './renderer'
import { readTheme, type Theme } from './theme'

const SHOWN: (keyof BoardState)[] = [
  'cellAt',
  'camera',
  'colorMode',
  'palette',
  'cursor',
  'brush',
  'tool',
  'selection',
  'inspection',
  'inspecting',
]

export interface CanvasView {
  resize(size: Size, devicePixels: Size): void
  setSketch(sketch: Sketch): void
  setLook(look?: Look): void
  dispose(): void
}

/** Keeps a canvas in step with a board's store, outside React. Changes merge into one redraw a frame. */
export function createCanvasView(
  canvas: HTMLCanvasElement,
  parts: Parts,
  loadLooks: () => Promise<typeof Looks>,
  loadOtherRules: () => Promise<typeof OtherRules>,
  loadMarks: () => Promise<typeof Marks>,
  onDraw: (shown: { camera: Camera; size: Pane }) => void,
): CanvasView {
  const { store, screen, notices } = parts
  const plain = createPlainRenderer()
  const probe = createColorProbe(canvas, repaint)
  const stopObserving = observeRestoring(canvas, repaint)
  const unsubscribe = store.subscribe((now, before) => {
    if (now.palette !== before.palette) repaint()
    if (SHOWN.some((key) => now[key] !== before[key])) invalidate()
  })
  let size: Size | undefined
  let look: Look | undefined
  let theme: Theme | undefined
  let sketch: Sketch = {}
  /** What drew last. */
  let renderer: Renderer | undefined
  let request = 0

  const looks = fetched(
    () => loadLooks().then(({ LookRenderer }) => new LookRenderer(parts, probe, plain)),
    plain,
  )
  const marks = fetched(loadMarks)
  // A pointer that only passes over the board is no cause for an error.
  const cursorMarks = fetched(() => loadMarks().catch(() => undefined))
  const otherRules = fetched(loadOtherRules)

  /** Gives a part once it has arrived. The first call asks for it. */
  function fetched<Part>(load: () => Promise<Part>, standIn?: Part): () => Part | undefined {
    let part: Part | undefined
    let asked: Promise<void> | undefined
    return () => {
      asked ??= load()
        .catch((error) => (notices.report(error), standIn))
        .then((arrived) => ((part = arrived), invalidate()))
      return part
    }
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
    const [{ frame }, state] = [screen, store.getState()]
    const { camera, lattice } = state
    // A board that starts with a look waits for it, so that no plain squares flash by.
    const next = look ? (looks() ?? renderer) : plain
    const dress = state.stateInfo || lattice !== 'square' ? otherRules()?.dress : undressed
    if (!next || !dress || !frame || !size) return
    const context = canvas.getContext('2d')
    if (!context) return
    renderer = next
    theme ??= readTheme(probe, state.palette)
    const [pen, scene] = dress(context, { frame, state, size: { ...size, lattice }, theme, look })
    context.clearRect(0, 0, canvas.width, canvas.height)
    renderer.draw(pen, scene)
    const editing = state.selection || state.inspection || state.brush || sketch.stroke
    const marker = (editing && marks()) || (state.cursor && cursorMarks())
    marker?.drawMarks(pen, scene, sketch, renderer)
    onDraw({ camera, size: scene.size })
  }

  function setLook(next?: Look): void {
    if (next === look) return
    look = next
    invalidate()
    if (look) looks()
    else renderer?.release?.()
  }

  return {
    setLook,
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
const undressed: typeof OtherRules.dress = (context, scene) => [
  new Pen(context, scene.state.camera, scene.size),
  scene,
]
