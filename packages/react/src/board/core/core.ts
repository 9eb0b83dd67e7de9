import type { Inspection } from '@engine/analysis'
import type { ReadContext } from '@engine/formats'
import type { CellTree, PatternData, SoupOptions } from '@engine/pattern'
import type { WorldOptions } from '@engine/rules'
import type { Rect } from '@engine/topology'
import type * as Formats from '../../formats'
import type { Borrow } from '../../runner/connection'
import type { Connect, Driver } from '../../runner/driver'
import type { CameraControl } from './camera/cameraControl'
import type { View } from './camera/view'
import type { Change } from './document/change'
import type { Document } from './document/document'
import type { Host } from './options/host'
import type { CellList } from './options/options'
import type { Rules } from './options/rules'
import type { UndoBudget } from './options/undoBudget'
import type { Queue, Turn } from './queue/queue'
import type { RunControl } from './run/runControl'
import type { Notices } from './store/notices'
import type { Span, TaskName, Tool } from './store/state'
import type { Store } from './store/store'

/** The members of a board that any code may use, at any time. Each is the one writer of its own state. */
export interface Shared {
  readonly host: Host
  readonly store: Store
  readonly notices: Notices
  readonly rules: Rules
  readonly view: View
  readonly camera: CameraControl
  readonly run: RunControl
  document(): Document
}

/** A board's core. What it adds to `Shared` touches the cells, and is for work that has its turn in the queue. */
export interface Core extends Shared {
  readonly queue: Queue
  readonly driver: Driver
  readonly undoBudget: UndoBudget
  readonly load: Loader
  /** The one way to replace the document. If it fails, nothing has changed. */
  commit(next: Document, change: Change): Promise<void>
}

/** Fetches what the core does not hold. */
export interface Loader {
  full(): Promise<FullPart>
  formats(): Promise<typeof Formats>
  runner: Borrow
}

/** All that the core asks of the full part. */
export interface FullPart {
  /** Finds a runner for a board that is not small. */
  connect: Connect
  readInWorker(source: string | Blob | Uint8Array, context: ReadContext): Promise<PatternData>
  soupInWorker(region: Rect, options: SoupOptions, task: TaskName): Promise<CellTree>
  inspectionOf(x: number, y: number): Promise<Inspection>
  /** Commits a change as an undo step, if the parent agrees to it. */
  change(next: Document, how: Change): Promise<unknown>
  /** Commits a change as an undo step, without asking. */
  commitStep(next: Document, how: Change): Promise<void>
  drawShape(tool: Tool, span: Span): Promise<void>
  followCells(cells: CellList): Promise<void>
  /** Gives a run its undo step, unless it has had one at this version of the history. Returns that version. */
  recordRun(recordedAt?: number): Promise<number>
  /** Does a frame of the run that goes back to the start of a loop, or to wherever the parent says. */
  moveRun(turn: Turn, generations: number): Promise<void>
  goTo(turn: Turn, generation: number, options?: { amend?: boolean }): Promise<void>
  grow(): Promise<void>
  setCellSize(pixels: number): Promise<void>
  followWorld(options: WorldOptions, earlier?: WorldOptions): Promise<void>
  retune(): Promise<void>
}
