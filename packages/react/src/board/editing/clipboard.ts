import { LifeError } from '@engine/errors'
import type { BegunCopy } from './beginCopy'

const denied = (action: string, keys: string): LifeError =>
  new LifeError('clipboard-denied', `The browser would not let this page ${action}. ${keys}`)

/** Plain http has no `navigator.clipboard`, and a cross-origin iframe may have no leave to use it. */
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

/** Where it is refused, WebKit still takes it from a timer, for a second after the gesture. */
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
export async function writeClipboard(text: string, copy: BegunCopy): Promise<void> {
  copy.resolve(new Blob([text], { type: 'text/plain' }))
  const [begun] = await copy.outcomes
  const written =
    begun.status === 'fulfilled' ||
    (await writeText(text).catch(() => false)) ||
    (await writeInGesture(text, copy).catch(() => false))
  if (!written) throw denied('write to the clipboard', 'Nothing was copied.')
}

export async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText()
  } catch {
    throw denied('read the clipboard', 'Press Ctrl+V or ⌘V on the board instead.')
  }
}
