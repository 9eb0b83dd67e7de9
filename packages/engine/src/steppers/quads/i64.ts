import { pairs } from '../hashlife/compiled/instructions'
import { instruction, type Code } from '../kernel/wasm'

const signed = (value: bigint): Code =>
  value >= -64n && value < 64n
    ? Number(value & 127n)
    : [Number(value & 127n) | 128, signed(value >> 7n)]

/** The instructions for 64 bits. */
export const i64 = {
  ...pairs,
  const: (value: bigint): Code => [0x42, signed(BigInt.asIntN(64, value))],
  lowestBit: instruction(0x7a),
  countBits: instruction(0x7b),
  sub: instruction(0x7d),
  and: instruction(0x83),
  shl: instruction(0x86),
  shrU: instruction(0x88),
  toWord: instruction(0xa7),
  fromWord: instruction(0xad),
}
