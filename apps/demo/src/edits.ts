import type { EditCause } from 'lifeboard'

type Listener = (cause: EditCause) => void

const listeners = new Set<Listener>()

/** The board's `onEdit`, which passes each edit on to the parts of the page that follow them. */
export const emitEdit = ({ cause }: { cause: EditCause }): void =>
  listeners.forEach((listener) => listener(cause))

/** Returns a function that stops that. */
export function subscribeToEdits(listener: Listener): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}
