import { freeName } from './names'
import type { Head } from './records'
import { readHeads } from './storage'

/** A tab's copy of the heads of the saved boards. Tabs tell each other which one to read again. */
export class Shelf {
  /** Newest first. */
  heads: Head[] = []
  /** How many are in a format that this release cannot read. */
  unknown = 0
  /** Whether the browser refuses to list what it holds. */
  blocked = false
  private otherTabs?: BroadcastChannel

  constructor(private readonly onChange: () => void) {}

  listen(signal: AbortSignal): void {
    const channel = (this.otherTabs = new BroadcastChannel('lifeboard'))
    // The release with record version 1 names no board, and so all are read.
    channel.onmessage = ({ data }) => this.refresh(data ?? undefined).catch(() => {})
    signal.addEventListener('abort', () => {
      channel.close()
      this.otherTabs = undefined
    })
  }

  find(id?: string): Head | undefined {
    return this.heads.find((head) => head.id === id)
  }

  /** The name, numbered if the list has it already. */
  freeName(name?: string): string {
    const taken = this.heads.flatMap((head) => (head.draft ? [] : [head.name]))
    return freeName(name, taken)
  }

  /** Reads one board's head again, or all of them. */
  async refresh(id?: string): Promise<void> {
    try {
      const { heads, unknown } = await readHeads(id)
      const others = id ? this.heads.filter((head) => head.id !== id) : []
      this.heads = [...heads, ...others].sort((a, b) => b.savedAt - a.savedAt)
      if (!id) this.unknown = unknown
      this.blocked = false
    } catch (error) {
      this.blocked = true
      throw error
    } finally {
      this.onChange()
    }
  }

  /** Has every tab, this one included, take in a change to a board. */
  changed(id: string): Promise<void> {
    this.otherTabs?.postMessage(id)
    return this.refresh(id)
  }
}
