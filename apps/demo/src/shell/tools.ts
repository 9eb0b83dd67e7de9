import type { Tool } from 'lifeboard'
import {
  Eraser,
  Hand,
  PaintBucket,
  Pencil,
  Slash,
  Square,
  SquareDashed,
  type LucideIcon,
} from 'lucide-react'
import { create } from 'zustand'
import type { View } from '../preferences'

interface ToolEntry {
  tool: Tool
  Icon: LucideIcon
  tip: string
  key: string
}

const BY_CLICK: ToolEntry[] = [
  { tool: 'draw', Icon: Pencil, tip: 'Draw, with lines, boxes and symmetry', key: 'D' },
  { tool: 'erase', Icon: Eraser, tip: 'Erase', key: 'E' },
]
const BY_DRAG: ToolEntry[] = [
  { tool: 'select', Icon: SquareDashed, tip: 'Select', key: 'S' },
  { tool: 'pan', Icon: Hand, tip: 'Pan', key: 'H' },
]

/** The tools of each view. A checkbox cannot be dragged. */
export const TOOLS: Record<View, ToolEntry[]> = {
  canvas: [...BY_CLICK, ...BY_DRAG],
  checkboxes: BY_CLICK,
}

/** The tools of the drawing bar, which only the canvas has. */
export const SHAPES: ToolEntry[] = [
  { tool: 'line', Icon: Slash, tip: 'Line', key: 'L' },
  { tool: 'box', Icon: Square, tip: 'Box', key: 'B' },
  { tool: 'fill', Icon: PaintBucket, tip: 'Fill an enclosed area', key: 'P' },
]

export const isShape = (tool: Tool): boolean => SHAPES.some((shape) => shape.tool === tool)

/** Whether the user has asked for the drawing bar, which a first visitor has not. */
export const useDrawingBar = create(() => false)

export const showDrawingBar = (shown: boolean): void => useDrawingBar.setState(shown)
