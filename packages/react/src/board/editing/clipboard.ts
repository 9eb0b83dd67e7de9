import { LifeError } from '@engine/errors'

const denied = (action: string, keys: string): LifeError =>
  new LifeError('clipboard-denied', `The browser would not let this page ${action}. ${keys}`)

export async function writeClipboard(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
  } catch {
    throw denied('write to the clipboard', 'Nothing was copied.')
  }
}

export async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText()
  } catch {
    throw denied('read the clipboard', 'Press Ctrl+V or ⌘V on the board instead.')
  }
}
