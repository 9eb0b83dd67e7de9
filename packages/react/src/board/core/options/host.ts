import type { PatternData } from '@engine/pattern'
import type { Script } from '../../../script/script'
import type { BoardOptions } from './options'

type Callback = Extract<keyof BoardOptions, `on${string}`>
type ValueFor<Name extends Callback> = Parameters<NonNullable<BoardOptions[Name]>>[0]

/** A parent component, which may change the options. */
export interface Parent {
  /** Runs the callback, and has any options that it changed delivered before returning. */
  flush(callback: () => void): void
}

/** What `<PatternScript>` asks of the board that it is in. */
export interface ScriptPlayer {
  /** As the `loop` option, which comes first. */
  loop(): number | undefined
  /** How far the run may go from a generation in one frame. At 0, it waits. */
  allowed(generation: number): number
  /** A pattern's script, if it has one. */
  read(pattern: PatternData): Script | undefined
  /** Whether a pattern's script shows more than cells, which a brush would lose. */
  showsMore(pattern: PatternData): boolean
}

/** The program round a board: its latest options, its script player, and whether it has let the board go. */
export class Host {
  #options: BoardOptions
  #script?: ScriptPlayer
  #disposed = false
  #asking?: Callback

  constructor(
    options: BoardOptions,
    readonly parent?: Parent,
  ) {
    this.#options = options
  }

  get options(): BoardOptions {
    return this.#options
  }

  setOptions(options: BoardOptions): void {
    this.#options = options
  }

  get script(): ScriptPlayer | undefined {
    return this.#script
  }

  /** Returns a function that takes the player away again. */
  addScript(player: ScriptPlayer): () => void {
    this.#script = player
    return () => void (this.#script === player && (this.#script = undefined))
  }

  get disposed(): boolean {
    return this.#disposed
  }

  setDisposed(disposed: boolean): void {
    this.#disposed = disposed
  }

  /** Whether the parent owns this value, so that the board may only ask for a change. */
  controls(value: 'cells' | 'running' | 'speed' | 'rule' | 'generation'): boolean {
    return this.parent !== undefined && this.options[value] !== undefined
  }

  /** Calls a callback, and has the options that a parent changes in answer before it returns. */
  ask<Name extends Callback>(name: Name, value: ValueFor<Name>): void {
    if (!this.parent) return this.emit(name, value)
    this.#asking = name
    try {
      this.parent.flush(() => this.emit(name, value))
    } finally {
      this.#asking = undefined
    }
  }

  /** The callback whose answer is awaited. */
  get asking(): Callback | undefined {
    return this.#asking
  }

  /** A callback that throws is the host's fault, and must not upset a command. */
  emit<Name extends Callback>(name: Name, value: ValueFor<Name>): void {
    try {
      this.options[name]?.(value as never)
    } catch (error) {
      ;(globalThis.reportError ?? console.error)(error)
    }
  }
}
