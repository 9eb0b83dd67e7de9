import { create } from 'zustand'

export type Section = 'Library' | 'Settings' | 'Analyse' | 'Files'
export type View = 'canvas' | 'checkboxes'

/** A message of the demo's own. The board's errors and warnings come from its store. */
export interface Message {
  /** A confirmation goes away by itself, and a problem stays until it is dismissed or solved. */
  kind: 'done' | 'problem'
  text: string
  /** Text that the browser would not copy, shown for the user to copy. */
  toCopy?: string
  /** What failed. The problem goes once that succeeds. */
  action?: string
}

interface Ui {
  /** The open section of the side panel. */
  section: Section | null
  view: View
  showingShortcuts: boolean
  /** Whether a file is being dragged over the page. */
  dragging: boolean
  message: Message | null
  /** The picture that is being made. */
  job: { label: string; fraction: number; cancel(): void } | null
}

export const useUi = create<Ui>(() => ({
  section: null,
  view: 'canvas',
  showingShortcuts: false,
  dragging: false,
  message: null,
  job: null,
}))

export const setUi = (changes: Partial<Ui>): void => useUi.setState(changes)

export const announce = (text: string): void => setUi({ message: { kind: 'done', text } })

export function complain(problem: unknown, action?: string): void {
  const text = problem instanceof Error ? problem.message : String(problem)
  setUi({ message: { kind: 'problem', text, action } })
}

export function succeeded(action: string): void {
  if (useUi.getState().message?.action === action) setUi({ message: null })
}
