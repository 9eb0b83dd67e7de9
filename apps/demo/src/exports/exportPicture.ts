import type { Board } from 'lifeboard'
import { announce, setUi, useUi } from '../ui'
import { download } from './deliver'
import { subjectOf } from './subject'
import type { Order, Reply, Result } from './worker'

/** Downloads a picture of the selection, or else the pattern. A worker makes it, and can be cancelled. */
export async function exportPicture(board: Board, format: Order['format']): Promise<void> {
  if (useUi.getState().job) return
  const { speed, population } = board.getState()
  if (population === 0) throw new Error('The board is empty, so there is nothing to export.')
  const name = format.toUpperCase()
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  try {
    const result = await new Promise<Result | null>((resolve, reject) => {
      const job = { label: `Making the ${name}`, fraction: 0, cancel: () => resolve(null) }
      setUi({ job })
      worker.onerror = () => reject(new Error(`The ${name} could not be made: its worker failed.`))
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if ('fraction' in data) setUi({ job: { ...job, ...data } })
        else if ('problem' in data) reject(new Error(data.problem))
        else resolve(data)
      }
      subjectOf(board)
        .then((pattern) => board.getText('macrocell', pattern))
        .then((cells) => {
          worker.postMessage({ format, cells, speed, colors: pageColors() } satisfies Order)
        }, reject)
    })
    if (!result) return
    download(result.file, format)
    announce(`${name} downloaded. ${result.note ?? ''}`)
  } finally {
    worker.terminate()
    setUi({ job: null })
  }
}

/** In hexadecimal, by which an SVG keeps a rule's own colours legible on its background. */
function pageColors(): Order['colors'] {
  const { color, backgroundColor } = getComputedStyle(document.body)
  const hexOf = (rgb: string): string =>
    `#${(rgb.match(/\d+/g) ?? [])
      .slice(0, 3)
      .map((part) => Number(part).toString(16).padStart(2, '0'))
      .join('')}`
  return { background: hexOf(backgroundColor), cell: hexOf(color) }
}
