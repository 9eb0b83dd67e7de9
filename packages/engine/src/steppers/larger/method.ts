import type { WasmFunction } from '../kernel/wasm'

/** A method's functions, compiled. Their arguments are addresses and distances, in bytes. */
export type Stages = Record<string, (...addresses: number[]) => void>

/** Where things are in the memory for one step. */
export interface Layout {
  readonly window: number
  /** Whether the window is a whole torus, and so has no margins. Its result has its stride. */
  readonly wraps: boolean
  readonly stride: number
  /** Of the window, margins included. */
  readonly rows: number
  /** Of the result, which has no margins. */
  readonly width: number
  readonly reach: number
  readonly result: number
  /** The scratch memory has its zeros before this, and the rest after. */
  readonly zerosEnd: number
  listsOf(row: number): number
}

/** A way to count neighbours in WebAssembly. Its functions may run up to a batch past their ends. */
export interface Method {
  /** Methods with the same key share their code. */
  readonly key: string
  emit(): WasmFunction[]
  /** The bytes that it needs besides the window: some that start as 0, and then some more. */
  scratch(stride: number, rows: number): { zeros: number; more: number }
  run(stages: Stages, layout: Layout): void
}
