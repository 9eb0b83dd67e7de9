/**
 * A small WebAssembly assembler. An instruction takes the code of its operands and returns its own,
 * so a program reads as nested expressions: `set(sum, i32.add(get(sum), i32.const(1)))`.
 */
export type Code = number | Label | Scope | readonly Code[]

/** The name of a `block` or a `loop`. It is assembled as the depth of the nearest with that name. */
type Label = string
interface Scope {
  readonly label?: Label
  readonly code: Code[]
}

export const I32 = 0x7f
export const I64 = 0x7e
export const V128 = 0x7b
export type ValueType = typeof I32 | typeof I64 | typeof V128

const unsigned = (value: number): Code =>
  value < 128 ? value : [(value & 127) | 128, unsigned(value >>> 7)]
const signed = (value: number): Code =>
  value >= -64 && value < 64 ? value & 127 : [(value & 127) | 128, signed(value >> 7)]

/** Makes an instruction from its opcode, for those that are not listed here. */
export const instruction =
  (...opcode: Code[]) =>
  (...operands: Code[]): Code => [operands, opcode]
export const simd = (opcode: number, ...immediates: Code[]): ((...operands: Code[]) => Code) =>
  instruction(0xfd, unsigned(opcode), ...immediates)

/** Addresses are in bytes and need no alignment. An offset is a constant of 0 or more. */
export const loader =
  (...opcode: Code[]) =>
  (address: Code, offset = 0): Code => [address, opcode, 0, unsigned(offset)]
export const storer =
  (...opcode: Code[]) =>
  (address: Code, value: Code, offset = 0): Code => [address, value, opcode, 0, unsigned(offset)]

export const get = (local: number): Code => [0x20, unsigned(local)]
export const set = (local: number, value: Code): Code => [value, 0x21, unsigned(local)]
export const tee = (local: number, value: Code): Code => [value, 0x22, unsigned(local)]

const scope =
  (opcode: number) =>
  (label: Label, ...body: Code[]): Code => ({ label, code: [opcode, 0x40, body, 0x0b] })
export const [block, loop] = [scope(0x02), scope(0x03)]
export const when = (condition: Code, then: Code, otherwise: Code = []): Code => [
  condition,
  { code: [0x04, 0x40, then, 0x05, otherwise, 0x0b] },
]
/** Leaves a `block`, or repeats a `loop`. */
export const branch = (label: Label): Code => [0x0c, label]
export const branchIf = (label: Label, condition: Code): Code => [condition, 0x0d, label]
export const leave = (...result: Code[]): Code => [result, 0x0f]
/** Functions are numbered in the order in which `assemble` gets them, after any helpers. */
export const call = (index: number, ...operands: Code[]): Code => [operands, 0x10, unsigned(index)]

export const i32 = {
  const: (value: number): Code => [0x41, signed(value | 0)],
  load: loader(0x28),
  store: storer(0x36),
  eqz: instruction(0x45),
  eq: instruction(0x46),
  ne: instruction(0x47),
  ltS: instruction(0x48),
  ltU: instruction(0x49),
  add: instruction(0x6a),
  sub: instruction(0x6b),
  mul: instruction(0x6c),
  and: instruction(0x71),
  or: instruction(0x72),
  xor: instruction(0x73),
  shl: instruction(0x74),
  shrU: instruction(0x76),
}

/** It has every gate of a circuit, under the gate's name. */
export const v128 = {
  load: loader(0xfd, 0x00),
  store: storer(0xfd, 0x0b),
  /** Picks 16 of the 32 bytes of two vectors. */
  shuffle: (a: Code, b: Code, bytes: readonly number[]): Code => simd(0x0d, bytes)(a, b),
  and: simd(0x4e),
  andNot: simd(0x4f),
  or: simd(0x50),
  xor: simd(0x51),
}

export const i32x4 = { shl: simd(0xab), shrU: simd(0xad) }
export const i64x2 = { shl: simd(0xcb), shrU: simd(0xcd) }

/** Adds to a local. */
export const add = (local: number, amount: Code): Code => set(local, i32.add(get(local), amount))
/** Takes 1 from a local, and gives what is left. */
export const countDown = (local: number): Code => tee(local, i32.sub(get(local), i32.const(1)))

export interface WasmFunction {
  /** Every function is exported, under this name. */
  name: string
  /** How many it takes. They are all i32, and are the first locals. */
  parameters: number
  result?: ValueType
  /** Writes the code. `local` declares a variable, which starts as 0. */
  body(local: (type: ValueType) => number, parameters: number[]): Code
}

function flatten(code: Code): number[] {
  const bytes: number[] = []
  /** `around` has the labels of the scopes that the parts are in, from the innermost out. */
  const write = (parts: readonly Code[], around: (Label | undefined)[]): void => {
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index]
      if (typeof part === 'number') bytes.push(part)
      else if (Array.isArray(part)) write(part, around)
      else if (typeof part === 'string') bytes.push(around.indexOf(part))
      else write((part as Scope).code, [(part as Scope).label, ...around])
    }
  }
  write([code], [])
  return bytes
}

const list = (items: readonly Code[]): Code => [unsigned(items.length), items]
const text = (name: string): Code => list([...name].map((letter) => letter.charCodeAt(0)))

// A first step waits for the assembler. So code is flattened once, and only copied after that.
const join = (parts: number[][]): number[] => ([] as number[]).concat(...parts)
const sized = (bytes: number[]): number[] => join([flatten(unsigned(bytes.length)), bytes])
const section = (id: number, items: number[][]): number[] =>
  join([[id], sized(join([flatten(unsigned(items.length)), ...items]))])

function define({ parameters, body }: WasmFunction): number[] {
  const locals: Code[] = []
  const code = body(
    (type) => parameters + locals.push([1, type]) - 1,
    [...Array(parameters).keys()],
  )
  return sized(flatten([list(locals), code, 0x0b]))
}

/** The bytes of a module that imports `env.memory`, and from `env` any helpers, which take one i32. */
export function assemble(
  functions: readonly WasmFunction[],
  helpers: string[] = [],
): Uint8Array<ArrayBuffer> {
  const header = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0]
  const types = functions.map(({ parameters, result }) => [
    0x60,
    list(Array(parameters).fill(I32)),
    list(result ? [result] : []),
  ])
  const imports = [
    [text('env'), text('memory'), 0x02, 0, 0],
    ...helpers.map((name) => [text('env'), text(name), 0x00, types.length]),
  ]
  const signatures = functions.map((_, index) => unsigned(index))
  const exports = functions.map(({ name }, index) => [
    text(name),
    0x00,
    unsigned(helpers.length + index),
  ])
  return new Uint8Array(
    join([
      header,
      section(1, [...types, [0x60, 1, I32, 0]].map(flatten)),
      section(2, imports.map(flatten)),
      section(3, signatures.map(flatten)),
      section(7, exports.map(flatten)),
      section(10, functions.map(define)),
    ]),
  )
}
