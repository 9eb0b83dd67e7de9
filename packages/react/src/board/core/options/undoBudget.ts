import { MIB } from '@engine/limits'
import type { Host } from './host'

const DEFAULT_BYTES = 64 * MIB

/** The memory for undo. Without the `history` option it is 0 until the first edit, so other boards pay nothing. */
export class UndoBudget {
  #edited = false

  constructor(private readonly host: Host) {}

  /** The bytes that undo steps and checkpoints share. At 0, there is no undo. */
  get bytes(): number {
    const { history = this.#edited } = this.host.options
    return history === true ? DEFAULT_BYTES : (history && history.memoryLimit) || 0
  }

  /** A command is about to change the cells, rule or grid. */
  noteEdit(): void {
    this.#edited ||= !this.host.options.readOnly
  }
}
