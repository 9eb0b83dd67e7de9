import type { ReactElement } from 'react'

const ON_APPLE = /Mac|iPhone|iPad/.test(navigator.userAgent)

/** Keys that are pressed together, parted by spaces. */
export function Keys({ keys }: { keys: string }): ReactElement {
  return <kbd>{(ON_APPLE ? keys.replace('Ctrl', '⌘') : keys).replaceAll(' ', ' + ')}</kbd>
}
