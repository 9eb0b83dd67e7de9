import { announce, setUi } from '../ui'

/**
 * Copies text, or shows it for the user to copy where the browser forbids that. Call it inside the
 * gesture, before the text is ready: WebKit refuses a write that begins any later.
 */
export async function copyText(coming: Promise<string>, confirmation: string): Promise<void> {
  const type = 'text/plain'
  const blob = coming.then((text) => new Blob([text], { type }))
  const write = async (): Promise<void> =>
    'ClipboardItem' in globalThis
      ? navigator.clipboard.write([new ClipboardItem({ [type]: blob })])
      : navigator.clipboard.writeText(await coming)
  const [written] = await Promise.allSettled([write(), blob])
  const text = await coming
  if (written.status === 'fulfilled') return announce(confirmation)
  const problem = 'The browser would not let this page use the clipboard. Copy it from here.'
  setUi({ message: { kind: 'problem', text: problem, toCopy: text } })
}
