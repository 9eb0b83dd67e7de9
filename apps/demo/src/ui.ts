import type { ComponentType } from 'react'
import { create } from 'zustand'

export type Section = 'Library' | 'Settings' | 'Analyse' | 'Files'
export type Size = { width: number; height: number }

/** A message of the demo's own. The board's errors and warnings come from its store. */
export interface Message {
  /** A confirmation goes away by itself, and a problem stays until it is dismissed or solved. */
  kind: 'done' | 'problem'
  text: string
  /** Text that the browser would not copy, shown for the user to copy. */
  toCopy?: string
  /** Whether to show a field to paste into, as the browser would not hand over the clipboard. */
  takesPaste?: boolean
  /** What failed. The problem goes once that succeeds. */
  action?: string
}

interface Ui {
  /** The open section of the side panel. */
  section: Section | null
  /** The hunt's page, while Analyse shows it in place of its own. Its code is fetched on demand. */
  HuntPage: ComponentType | null
  /** Whether a hunt is running. It goes on while the panel is closed. */
  hunting: boolean
  /** The room that the board has, in pixels, once that is measured. */
  stage: Size | null
  /** Whether this visit began with a link, whose board no welcome should cover. */
  fromLink: boolean
  showingShortcuts: boolean
  showingLesson: boolean
  /** Whether a file is being dragged over the page. */
  dragging: boolean
  message: Message | null
  /** The .rule files that have been opened, newest first. */
  ruleFiles: string[]
  /** Patterns that came together, of which the user is to open one. */
  choice: { names: string[]; open(index: number): Promise<void> } | null
  /** The picture that is being made. */
  job: { label: string; fraction: number; cancel(): void } | null
}

export const useUi = create<Ui>(() => ({
  section: null,
  HuntPage: null,
  hunting: false,
  stage: null,
  fromLink: false,
  showingShortcuts: false,
  showingLesson: false,
  dragging: false,
  message: null,
  ruleFiles: [],
  choice: null,
  job: null,
}))

export const setUi = (changes: Partial<Ui>): void => useUi.setState(changes)

/** The focus goes back to the button that opened it. */
export function closePanel(): void {
  document.querySelector<HTMLElement>('button[aria-expanded=true]')?.focus()
  setUi({ section: null })
}

export const announce = (text: string): void => setUi({ message: { kind: 'done', text } })

export function complain(problem: unknown, action?: string): void {
  const text = problem instanceof Error ? problem.message : String(problem)
  setUi({ message: { kind: 'problem', text, action } })
}

export function succeeded(action: string): void {
  if (useUi.getState().message?.action === action) setUi({ message: null })
}
