import type { Board, PatternSource } from 'lifeboard'
import { setUi } from '../ui'

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])'

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches(TEXT_FIELD)

const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files')

/** Opens a pattern stopped, so that its first generation is seen. A refused one changes nothing. */
export async function openStopped(board: Board, source: PatternSource): Promise<void> {
  const { running } = board.getState()
  board.pause()
  try {
    await board.open(source)
  } catch (error) {
    if (running) board.play()
    throw error
  }
}

/** Takes a pattern that is dropped or pasted anywhere on the page. Returns a function that stops that. */
export function acceptPatterns(board: Board): () => void {
  const stop = new AbortController()
  const { signal } = stop

  function dragOver(event: DragEvent): void {
    if (isTyping(event) && !hasFiles(event)) return
    event.preventDefault()
    setUi({ dragging: hasFiles(event) })
  }

  function drop(event: DragEvent): void {
    setUi({ dragging: false })
    if (isTyping(event) && !hasFiles(event)) return
    event.preventDefault()
    const source = sourceIn(event.dataTransfer)
    if (source) openStopped(board, source).catch(board.report)
  }

  // On the window, this comes after the board, which takes a paste itself while it has focus.
  function paste(event: ClipboardEvent): void {
    const source = sourceIn(event.clipboardData)
    if (!source || event.defaultPrevented || isTyping(event) || board.getState().inspecting) return
    event.preventDefault()
    board.paste(source).catch(board.report)
  }

  addEventListener('dragover', dragOver, { signal })
  addEventListener('dragleave', (event) => event.relatedTarget || setUi({ dragging: false }), {
    signal,
  })
  addEventListener('drop', drop, { signal })
  addEventListener('paste', paste, { signal })
  return () => stop.abort()
}

const sourceIn = (data: DataTransfer | null): File | string | undefined =>
  data?.files[0] ?? data?.getData('text/plain')
