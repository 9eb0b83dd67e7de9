import type { CellTree } from '@engine/pattern'
import type { Point, Rect } from '@engine/topology'

/** A stage of a tour: the way from the waypoint before it. Whatever is unset follows the opening view. */
export interface Waypoint {
  generation: number
  /** For how long the run has waited at that generation by the end of this stage. */
  seconds: number
  x?: number
  y?: number
  zoom?: number
  /** Whether the camera fits the cells, in place of those three. */
  fits?: boolean
  /** Which of them move at an even pace. The others ease in and out. */
  linear: { x?: boolean; y?: boolean; zoom?: boolean }
  stepsPerSecond?: number
  generationsPerStep?: number
  caption?: string
}

/** The settings that stand for each later annotation of one kind. */
export interface AnnotationStyle {
  /** In pixels, at the annotation's own zoom: the height of type, or the width of a line. */
  size: number
  fixedSize?: boolean
  /** An arrow's barbs, as a share of its length. */
  head?: number
  alpha: number
  color?: string
  /** The first and last generations that show it, and how many it takes to fade at each end. */
  from: number
  to: number
  fade: number
  /** Cells a generation. */
  velocity: Point
}

export interface Annotation extends AnnotationStyle {
  kind: 'label' | 'arrow' | 'line' | 'fill'
  points: Point[]
  /** The zoom that it is drawn for. */
  zoom: number
  /** Whether it stays behind when the camera tracks. */
  fixed: boolean
  text?: string
}

/** Cells, and the box that their RLE covers. */
export interface Clip {
  tree: CellTree
  box: Rect
}

/** When a paste happens: at some generations in rising order, or at regular ones. */
export type Schedule = number[] | { first: number; every: number; last: number }

export interface Paste extends Clip {
  mode: 'OR' | 'XOR' | 'COPY' | 'AND'
  schedule: Schedule
  /** How far each repeat of a regular paste lies from the one before. */
  delta: Point
}

/** A LifeViewer script, in its own coordinates and generations. */
export interface Script {
  autostart?: boolean
  startFrom?: number
  /** The generation at which the run is back at 0. */
  loop?: number
  stop?: number
  /** The camera's cells a generation. */
  track?: Point
  /** How far the pattern lies from where the coordinates expect it. */
  offset: Point
  /** The first is the opening. */
  waypoints: Waypoint[]
  captionColor?: string
  annotations: Annotation[]
  pastes: Paste[]
  /** What cannot be played, by name. */
  ignored: Set<string>
}

export const ORIGIN: Point = { x: 0, y: 0 }

/** A point, moved by so many times a step. */
export const moved = (from: Point, step: Point, times = 1): Point => ({
  x: from.x + times * step.x,
  y: from.y + times * step.y,
})
