import { i32, v128, type Code } from '../../kernel/wasm'
import { MEMOS_BYTES } from '../../quads/memos'
import { ASKED, LEVELS } from '../evolution'
import { HOP, LEAP, STORE_VARIABLES } from '../nodeStore'

/** The most nodes that are worked out together. */
export const MOST_BATCH = 64

/** The first words of the memory. `mixers` is a vector. */
export const VARIABLES = {
  ...STORE_VARIABLES,
  untilClock: 5,
  trailEnd: 6,
  batchBytes: 7,
  mixers: 8,
}

// The rest of what comes before the records, at addresses in bytes.

/** The cells of a leaf that is to be looked up. */
export const LEAF = 64
/** The cells of four leaves, while they are stepped. */
export const CELLS = 256
/** For each level, what a hop is there: | its length, in two words | first part | second part | */
export const PLAN = 1024
export const PLAN_BYTES = 16
const LIST_BYTES = 4 * 9 * MOST_BATCH
/** The quarters of nodes that are to be looked up. */
export const KEYS = PLAN + PLAN_BYTES * LEVELS
/** Which of those were not found at the first look. */
export const MISSED = KEYS + 4 * LIST_BYTES
/** The answers to the latest list of squares. */
export const CENTRES = MISSED + LIST_BYTES
/** For each level, a batch and the squares that it asks about. */
export const TRAIL = CENTRES + LIST_BYTES
/** For leaves that ask the rule. */
export const MEMOS = TRAIL + 4 * (1 + ASKED) * MOST_BATCH * LEVELS
export const RECORDS = MEMOS + MEMOS_BYTES

/** How far a square is to advance, told by the byte of its record that has the answer. */
export const [BY_LEAP, BY_HOP, BY_NOTHING] = [4 * LEAP, 4 * HOP, 0]

/** The functions that a module imports, and then its own, in the order in which they are numbered. */
export const HELPERS = ['makeRoom', 'readClock', 'learn']
export const [MAKE_ROOM, READ_CLOCK, LEARN] = [0, 1, 2]
export const [FIND_NODE, FIND_LEAF, JOIN_ALL] = [3, 4, 5]
export const [ADVANCE, TAKE_CENTRES, IN_TWO_PARTS] = [6, 7, 8]
export const [STEP_LEAVES, LEARN_WINDOW] = [10, 11]

export const ZERO = i32.const(0)

export const read = (name: keyof typeof VARIABLES): Code => i32.load(ZERO, 4 * VARIABLES[name])
export const write = (name: keyof typeof VARIABLES, value: Code): Code =>
  i32.store(ZERO, value, 4 * VARIABLES[name])

/** Where a square's record is, from RECORDS on. */
export const recordOf = (name: Code): Code => i32.shl(name, i32.const(5))
export const field = (name: Code, index: number): Code =>
  i32.load(recordOf(name), RECORDS + 4 * index)
export const setField = (name: Code, index: number, value: Code): Code =>
  i32.store(recordOf(name), value, RECORDS + 4 * index)
/** A node's four quarters, or some 16 bytes of a leaf. */
export const vectorOf = (name: Code, index = 0): Code =>
  v128.load(recordOf(name), RECORDS + 16 * index)
