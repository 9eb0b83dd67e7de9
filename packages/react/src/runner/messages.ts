import type { LifeErrorCode } from '@engine/errors'
import type { Method } from './invoke'

/** One worker holds several runners. Each has at most one request in flight. */
export interface Request {
  runner: number
  method: Method
  args: unknown[]
}

export type Reply =
  /** Sent once. The worker holds a Web Lock of this name for as long as it lives. */
  | { type: 'ready'; lock?: string }
  | { type: 'progress'; runner: number; fraction: number }
  | { type: 'result'; runner: number; value: unknown }
  /** Spelt out, because cloning an error drops its code. */
  | { type: 'error'; runner: number; code: LifeErrorCode; message: string; line?: number }
