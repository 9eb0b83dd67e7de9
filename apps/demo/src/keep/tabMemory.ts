const KEY = 'lifeboard.tab.1'

/** What a tab remembers across a reload. */
export interface TabMemory {
  /** The board that it last showed, and which version of it. */
  id: string
  at?: string
  draftId?: string
  /**
   * True only between a page's end and the next page's start. So a reload goes on writing to the
   * tab's draft, and a duplicated tab does not.
   */
  handedOver: boolean
}

export function recall(): Partial<TabMemory> {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '{}') ?? {}
  } catch {
    return {}
  }
}

export function remember(changes: Partial<TabMemory>): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...recall(), ...changes }))
  } catch {
    // A reload then opens the newest saved board, as a new tab does.
  }
}
