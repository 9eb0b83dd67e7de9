import type { Inspection } from '@engine/analysis'
import type { LifeError, LifeWarning } from '@engine/errors'
import { publicWarnings } from '@engine/formats'
import type { Pattern } from '@engine/pattern'
import { containsCell, type Point, type Rect } from '@engine/topology'
import { createStore as createZustand, type StoreApi } from 'zustand/vanilla'
import type { Frame } from '../../../runner/frame'
import type { BoardState, Camera, Description, Tool } from './state'

export type Settings = Pick<
  BoardState,
  | 'speed'
  | 'stopWhen'
  | 'colorMode'
  | 'palette'
  | 'readOnly'
  | 'lockView'
  | 'following'
  | 'cellSize'
>

/** What may change in the same update as a frame, so that nobody sees the one without the other. */
export type FrameChanges = Partial<
  Description &
    Pick<BoardState, 'revision' | 'timeline' | 'settled' | 'cellSize' | 'camera'> &
    Pick<BoardState, 'selection' | 'drawState' | 'inspection'> &
    Pick<BoardState, 'error' | 'warnings' | 'codedWarnings'>
>

/** A board's state, and every action that changes it. */
export interface Store extends Omit<StoreApi<BoardState>, 'setState'> {
  /** The frame that the state's `cellAt` reads. */
  frame(): Frame | null
  showFrame(frame: Frame, changes: FrameChanges): void
  changeSettings(settings: Partial<Settings>): void
  /** A run that starts ends inspection. */
  setRunning(running: boolean): void
  moveCamera(camera: Camera): void
  moveCursor(cursor: Point | null): void
  pickTool(tool: Tool): void
  pickState(drawState: number): void
  /** A new brush also picks the draw tool. */
  pickBrush(brush: Pattern | null): void
  /** Picks a brush that merges. Its ghost shows at once: at `corner`, if there is no cursor. */
  pasteBrush(brush: Pattern, corner: Point, warnings: readonly LifeWarning[]): void
  /** Replaces the brush with the same one turned or advanced. */
  changeBrush(brush: Pattern, brushOffset: Point): void
  select(selection: Rect | null): void
  setInspecting(inspecting: boolean): void
  showInspection(inspection: Inspection): void
  showProgress(progress: BoardState['progress']): void
  offerUndo(canUndo: boolean, canRedo: boolean): void
  showError(error: LifeError | null): void
  showWarnings(warnings: readonly LifeWarning[]): void
  dismiss(): void
}

export function createStore(initial: BoardState): Store {
  const { setState: set, ...reading } = createZustand(() => initial)
  const get = reading.getState
  const inHand = { tool: 'draw', selection: null, brushOffset: initial.brushOffset } as const
  const notInspecting = { inspecting: false, inspection: null }
  let shown: Frame | null = null
  return {
    ...reading,
    frame: () => shown,
    showFrame(frame, changes) {
      const { generation, population, bounds } = (shown = frame)
      const { timeline } = { ...get(), ...changes }
      set({
        ...changes,
        generation,
        population,
        bounds,
        cellAt: cellReader(frame),
        timeline: generation > timeline.end ? { ...timeline, end: generation } : timeline,
      })
    },
    changeSettings: (settings) => set(settings),
    setRunning: (running) => set({ running, ...(running && notInspecting) }),
    moveCamera: (camera) => set({ camera }),
    moveCursor: (cursor) => set({ cursor }),
    pickTool: (tool) =>
      set({ tool, ...(tool !== 'select' && tool !== 'pan' && { selection: null }) }),
    pickState: (drawState) => set({ drawState }),
    pickBrush: (brush) => set({ ...inHand, brush, pasting: false }),
    pasteBrush: (brush, corner, warnings) =>
      set({
        ...inHand,
        ...notInspecting,
        brush,
        pasting: true,
        cursor: get().cursor ?? corner,
        error: null,
        ...publicWarnings(warnings),
      }),
    changeBrush: (brush, brushOffset) => set({ brush, brushOffset }),
    select: (selection) => set({ selection }),
    setInspecting: (inspecting) => set({ inspecting, inspection: null }),
    showInspection: (inspection) => set({ inspection }),
    showProgress: (progress) => void (progress !== get().progress && set({ progress })),
    offerUndo(canUndo, canRedo) {
      if (canUndo !== get().canUndo || canRedo !== get().canRedo) set({ canUndo, canRedo })
    },
    showError: (error) => void (error !== get().error && set({ error })),
    showWarnings: (warnings) => set(publicWarnings(warnings)),
    dismiss: () => set({ error: null, ...publicWarnings([]) }),
  }
}

function cellReader({ viewport, cells }: Frame): BoardState['cellAt'] {
  const { columns: width, rows: height, level } = viewport
  const shown = { ...viewport, width, height }
  return (x, y) =>
    level === 0 && containsCell(shown, x, y)
      ? cells[(y - shown.y) * width + (x - shown.x)]
      : undefined
}
