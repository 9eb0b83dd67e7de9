const KEY = 'lifeboard.tab.1'

/**
 * The record that this tab last showed. It is `handedOver` only between a page's end and the next
 * page's start, so a reload goes on writing to it, and a duplicated tab does not.
 */
export interface TabMemory {
  id: string
  handedOver: boolean
}

export function recall(): Partial<TabMemory> {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '{}') ?? {}
  } catch {
    return {}
  }
}

export function remember(memory: TabMemory): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(memory))
  } catch {
    // A reload then opens the newest saved board, as a new tab does.
  }
}
