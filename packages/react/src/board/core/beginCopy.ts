/** A write to the clipboard that waits for its text. */
export interface BegunCopy {
  resolve(text: Blob): void
  /** How the write ended, and then how the text did. */
  outcomes: Promise<PromiseSettledResult<unknown>[]>
  /** It is called from a chain of timers, which the browser counts as the user's gesture for a while. */
  onTimer?(): void
}

/**
 * WebKit takes a write only from inside the user's gesture, which does not outlast a download or a
 * wait in the queue. So the write begins at once. If `work` gives no text, the clipboard stays as it was.
 */
export function beginCopy(work: (copy: BegunCopy) => Promise<void>): Promise<void> {
  const copy = {} as BegunCopy
  let ended: boolean
  const text = new Promise<Blob>((resolve, reject) => {
    // A timer inherits the gesture that set it.
    const carry = (): unknown => (ended ? reject() : (setTimeout(carry), copy.onTimer?.()))
    copy.resolve = resolve
    carry()
  })
  const write = async (): Promise<void> =>
    navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })])
  copy.outcomes = Promise.allSettled([write(), text])
  return work(copy).finally(() => (ended = true))
}
