import { LifeError } from '@engine/errors'
import { landAt } from '@engine/pattern'
import type { BegunCopy } from '../../core/beginCopy'
import type { Full } from '../full'
import { write } from '../jobs'
import { cellsIn } from '../queries'
import { edit } from './edit'

export async function copy(full: Full, begun: BegunCopy): Promise<void> {
  const { selection, geometry } = full.store.getState()
  const cells = await cellsIn(full, selection)
  if (cells.tree.population === 0) return
  const tree = selection ? landAt(cells.tree, { x: 0, y: 0 }, geometry) : cells.tree
  await writeClipboard(await write(full, { ...cells, tree }, 'rle', 'copy'), begun)
}

export async function cut(full: Full, begun: BegunCopy): Promise<void> {
  const { selection } = full.store.getState()
  if (!selection) return
  await copy(full, begun)
  await edit(full, { region: selection })
}

/** Plain http has no `navigator.clipboard`, and a cross-origin iframe may not be allowed to use it. */
function writeInCopyEvent(text: string): boolean {
  let written = false
  const write = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
    event.stopImmediatePropagation()
    written = true
  }
  addEventListener('copy', write, true)
  try {
    return document.execCommand('copy') && written
  } finally {
    removeEventListener('copy', write, true)
  }
}

/** If WebKit refuses that, it still allows it from a timer, for a second after the gesture. */
async function writeInGesture(text: string, copy: BegunCopy): Promise<boolean> {
  if (writeInCopyEvent(text)) return true
  await new Promise<void>((resolve) => (copy.onTimer = resolve))
  return writeInCopyEvent(text)
}

/** For a browser that has no `ClipboardItem`. */
async function writeText(text: string): Promise<boolean> {
  await navigator.clipboard.writeText(text)
  return true
}

/** Tries each way that some browser needs, until one works. */
async function writeClipboard(text: string, copy: BegunCopy): Promise<void> {
  copy.resolve(new Blob([text], { type: 'text/plain' }))
  const [begun] = await copy.outcomes
  const written =
    begun.status === 'fulfilled' ||
    (await writeText(text).catch(() => false)) ||
    (await writeInGesture(text, copy).catch(() => false))
  if (written) return
  const message = 'The browser would not let this page write to the clipboard. Nothing was copied.'
  throw new LifeError('clipboard-denied', message)
}
