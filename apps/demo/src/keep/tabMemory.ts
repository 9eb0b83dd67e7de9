const KEY = 'lifeboard.tab.1'

/** A board in storage, which version of it, and whether at its drawing or where its run was left. */
export interface Place {
  id: string
  at?: string
  atStart?: boolean
}

/** What a tab remembers across a reload, besides the place that it last showed. */
export interface TabMemory extends Place {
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
