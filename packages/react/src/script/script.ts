import type { CellTree } from '@engine/pattern'
import type { Point, Rect } from '@engine/topology'
import type { ScriptTheme } from './themes'

/** A stage of a tour: the way from the waypoint before it. Whatever is unset follows the opening view. */
export interface Waypoint {
  generation: number
  /** For how long the run has waited at that generation by the end of this stage. */
  seconds: number
  x?: number
  y?: number
  zoom?: number
  /** How far the view is turned clockwise, in degrees. */
  angle?: number
  /** Whether the camera fits the cells, in place of its place and zoom. */
  fits?: boolean
  /** Which of them move at an even pace. The others ease in and out. */
  linear: { x?: boolean; y?: boolean; zoom?: boolean }
  stepsPerSecond?: number
  generationsPerStep?: number
  caption?: string
  theme?: ScriptTheme
  /** Whether there are lines between the cells. */
  grid?: boolean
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
  /** How far it is turned about its first point, in degrees: from the board, or if fixed, from the screen. */
  angle: number
  fixedAngle?: boolean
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

/** What a paste does to the cells in its box. */
export interface PasteMode {
  /** Whether the cells that it leaves dead are cleared. */
  clears: boolean
  /** The state that one of its other cells leaves. */
  combine(pasted: number, ground: number): number
  /** How many states there are to combine. */
  states: number
}

export interface Paste extends Clip {
  mode: PasteMode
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
  /** Whether the pattern is only to be looked at, and not run. */
  viewOnly?: boolean
  /** The camera's cells a generation. */
  track?: Point
  /** The generations in which a tracked pattern comes back to its shape. */
  trackPeriod?: number
  /** By how many cells a generation the tracked box grows wider and taller. */
  spread?: Point
  /** Whether a camera that fits the cells also keeps in view all the places where they have been. */
  fitsHistory?: boolean
  /** How far the pattern lies from where the coordinates expect it. */
  offset: Point
  /** The first is the opening. */
  waypoints: Waypoint[]
  captionColor?: string
  /** The colours that stand in for the theme's: by a name such as ALIVE, or by a state's number. */
  colors: Map<string, string>
  /** How many generations it takes a live cell, and a dead one, to reach its last colour. */
  ageStates?: number
  historyStates?: number
  /** The cells from one bold line of the grid to the next, in place of the theme's. */
  gridMajor?: number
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
