import type { LifeErrorCode } from '@engine/errors'
import type { Haul, SoupSource } from '@engine/search'

/** Some soups to search. A worker has one batch at a time, and all of them have the same source. */
export interface Batch {
  source: SoupSource
  first: number
  count: number
  /** The longest-lived soups so far. Any that cannot join them is spared its replay. */
  longest: Haul['longest']
}

export type Reply =
  | { type: 'haul'; haul: Haul }
  /** The worker is alive, and still at a long batch. */
  | { type: 'pulse' }
  /** Spelt out, because cloning an error drops its code. */
  | { type: 'error'; code: LifeErrorCode; message: string }

/** What the workers of browsers and of Node have in common. */
export interface Thread {
  postMessage(batch: Batch): void
  terminate(): void
}

/** What the package's `#threads` import gives: `nodeThreads.ts` in Node, and else `webThreads.ts`. */
export interface Threads {
  cores(): number
  start(onReply: (reply: Reply) => void, onDeath: (cause?: string) => void): Thread
}
