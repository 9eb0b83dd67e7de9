/**
 * What a turn is for, as far as later commands care. A 'jump' or a 'stepBack' moves in time, a
 * 'selection' needs the selection and the brush to stay as they are, and a 'pick' sets them.
 * 'upkeep' is no command at all.
 */
export type Kind = 'jump' | 'stepBack' | 'selection' | 'pick' | 'command' | 'upkeep'

/** A command's place in the queue, and what has been asked since it was given. */
export interface Turn {
  readonly kind: Kind
  /** Which long jumps should end: those that go forward, or replays too. */
  stopped?: 'forward' | 'all'
  /** A later command that goes somewhere else, so that a long jump need not arrive. */
  successor?: Promise<void>
}

/** Gives commands their turns, in order, so that only one touches the cells at a time. */
export class Queue {
  /** The turn under way, and those that wait. */
  readonly turns: Turn[] = []
  readonly #waiting = new Set<unknown>()
  #tail: Promise<unknown> = Promise.resolve()

  /** `onEmpty` has a turn of its own each time that the queue runs dry. */
  constructor(
    private readonly onError: (error: unknown) => void,
    private readonly onEmpty: () => Promise<void>,
  ) {}

  add<Result>(kind: Kind, work: (turn: Turn) => Promise<Result>): Promise<Result> {
    const turn = { kind }
    this.turns.push(turn)
    const result = this.#tail.then(() => work(turn)).finally(() => this.turns.shift())
    const finish = (): unknown => this.turns.length === 0 && this.onEmpty()
    this.#tail = result.then(finish, finish)
    return result
  }

  /** Adds work that has no caller, unless work with the same key is waiting already. */
  background(
    work: (turn: Turn) => Promise<unknown>,
    kind: Kind = 'upkeep',
    key: unknown = work,
  ): void {
    if (this.#waiting.has(key)) return
    this.#waiting.add(key)
    this.add(kind, (turn) => (this.#waiting.delete(key), work(turn))).catch(this.onError)
  }
}
