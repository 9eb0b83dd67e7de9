import type { Board } from 'lifeboard'
import type { Intake, Source } from '../intake/intake'
import { setUi, useUi } from '../ui'

const TEXT_FIELD = 'textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])'

export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches(TEXT_FIELD)

const hasFiles = ({ dataTransfer }: DragEvent): boolean => !!dataTransfer?.types.includes('Files')

/** Takes a pattern that is dropped or pasted anywhere on the page. Returns a function that stops that. */
export function acceptPatterns(board: Board, intake: Intake): () => void {
  const stop = new AbortController()
  const { signal } = stop

  /** A pattern would replace the board behind the lesson, unseen. */
  function take(how: 'open' | 'paste', sources: Source[]): void {
    if (sources.length > 0 && !useUi.getState().showingLesson)
      intake.take(how, sources).catch(board.report)
  }

  function dragOver(event: DragEvent): void {
    if (isTyping(event) && !hasFiles(event)) return
    event.preventDefault()
    setUi({ dragging: hasFiles(event) })
  }

  function drop(event: DragEvent): void {
    setUi({ dragging: false })
    if (isTyping(event) && !hasFiles(event)) return
    event.preventDefault()
    take('open', sourcesIn(event.dataTransfer))
  }

  function paste(event: ClipboardEvent): void {
    const sources = sourcesIn(event.clipboardData)
    if (sources.length === 0 || isTyping(event)) return
    event.preventDefault()
    take('paste', sources)
  }

  addEventListener('dragover', dragOver, { signal })
  addEventListener('dragleave', (event) => event.relatedTarget || setUi({ dragging: false }), {
    signal,
  })
  addEventListener('drop', drop, { signal })
  // This comes before the board, which would take a paste itself while it has the focus.
  addEventListener('paste', paste, { signal, capture: true })
  return () => stop.abort()
}

/** A spreadsheet copies its cells both as text and as a picture of them. */
function sourcesIn(data: DataTransfer | null): Source[] {
  const [files, text] = [[...(data?.files ?? [])], data?.getData('text/plain')]
  const isSnapshot = files.length === 1 && files[0].name === 'image.png'
  return text && (files.length === 0 || isSnapshot) ? [text] : files
}
