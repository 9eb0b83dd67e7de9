import type { Tool } from 'lifeboard'
import { Eraser, Hand, Pencil, SquareDashed, type LucideIcon } from 'lucide-react'
import type { View } from '../preferences'

interface ToolEntry {
  tool: Tool
  Icon: LucideIcon
  tip: string
  key: string
}

const BY_CLICK: ToolEntry[] = [
  { tool: 'draw', Icon: Pencil, tip: 'Draw', key: 'D' },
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
