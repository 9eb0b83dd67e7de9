import {
  add,
  block,
  branch,
  branchIf,
  call,
  get,
  i32,
  I32,
  loop,
  set,
  v128,
  V128,
  when,
  type Code,
  type WasmFunction,
} from '../../kernel/wasm'
import { QUAD_BYTES, windowMemo, type Host } from '../../quads/emitWindow'
import { forEach, lanes, several } from '../compiled/instructions'
import {
  CELLS,
  field,
  FIND_LEAF,
  LEAF,
  LEARN,
  LEARN_WINDOW,
  MEMOS,
  vectorOf,
  ZERO,
} from '../compiled/layout'
import { NW, SW } from '../nodeStore'
import { LEAF_SIZE } from './convert'

// The base case has 16×16 cells. A row of them is one vector, and a row of quads is two.

const ROW_BYTES = 2 * LEAF_SIZE
const QUAD_ROW_BYTES = QUAD_BYTES * LEAF_SIZE
const LEAF_VECTORS = [0, 1, 2, 3]

export const HOST: Host = { memos: MEMOS, learn: LEARN, learnWindow: LEARN_WINDOW }

/** Picks eight of the sixteen couples of cells in two vectors. */
const pickCouples = (a: Code, b: Code, couples: number[]): Code =>
  v128.shuffle(
    a,
    b,
    couples.flatMap((couple) => [2 * couple, 2 * couple + 1]),
  )

/** Writes the rows of a node's four leaves at CELLS. */
const copyIn = (node: number, leaves: number[]): Code =>
  [NW, SW].map((west) => [
    leaves.map((leaf, east) => set(leaf, field(get(node), west + east))),
    LEAF_VECTORS.map((index) => {
      const [left, right] = leaves.map((leaf) => vectorOf(get(leaf), index))
      return [0, 1].map((y) =>
        v128.store(
          ZERO,
          lanes.pick(left, right, [2 * y, 2 * y + 1, 2 * y + 4, 2 * y + 5]),
          CELLS + ROW_BYTES * ((LEAF_SIZE / 2) * west + 2 * index + y),
        ),
      )
    }),
  ])

/** Writes the leaf whose quads are in the corner of CELLS. */
const copyOut: Code = LEAF_VECTORS.map((index) => {
  const quads = v128.load(ZERO, CELLS + QUAD_ROW_BYTES * index)
  return v128.store(ZERO, pickCouples(quads, quads, [0, 2, 4, 6, 1, 3, 5, 7]), LEAF + 16 * index)
})

/**
 * The base case. Only the cells within reach of the centre matter, and they move to the corner as
 * quads. In a generation, each window's centre takes the place of its first quad.
 */
export const stepLeaves: WasmFunction = {
  name: 'stepLeaves',
  parameters: 2,
  result: I32,
  body(local, [node, generations]) {
    const [skipped, width, row, at, ...leaves] = several(6, local, I32)
    const windows = windowMemo(local, HOST, QUAD_ROW_BYTES)
    const rows = several(2, local, V128)

    const margin = i32.sub(i32.const(LEAF_SIZE / 2), get(generations))
    const makeQuads = [
      set(skipped, i32.mul(margin, i32.const(ROW_BYTES + 1))),
      forEach(at, ZERO, i32.const(LEAF_SIZE * QUAD_ROW_BYTES), QUAD_ROW_BYTES, [
        rows.map((cells, y) =>
          set(cells, v128.load(i32.add(get(at), get(skipped)), CELLS + ROW_BYTES * y)),
        ),
        [0, 4].map((x) => {
          const couples = [0, 8, 1, 9, 2, 10, 3, 11].map((couple) => x + couple)
          return v128.store(
            get(at),
            pickCouples(get(rows[0]), get(rows[1]), couples),
            CELLS + 4 * x,
          )
        }),
      ]),
    ]

    // A row has four to seven windows, which is too few to pay for a loop.
    const stepRow = block(
      'row',
      Array.from({ length: LEAF_SIZE - 1 }, (_, x) => [
        x < LEAF_SIZE / 2 ? [] : branchIf('row', i32.eq(get(width), i32.const(QUAD_BYTES * x))),
        i32.store(
          get(row),
          windows.centreOf(get(row), CELLS + QUAD_BYTES * x),
          CELLS + QUAD_BYTES * x,
        ),
      ]),
    )
    const height = i32.mul(get(width), i32.const(QUAD_ROW_BYTES / QUAD_BYTES))
    const stepAll = forEach(row, ZERO, height, QUAD_ROW_BYTES, stepRow)
    const leafWidth = i32.const((QUAD_BYTES * LEAF_SIZE) / 2)

    return [
      copyIn(node, leaves),
      makeQuads,
      windows.start,
      set(width, i32.add(leafWidth, i32.mul(get(generations), i32.const(QUAD_BYTES)))),
      loop(
        'generations',
        when(i32.ne(get(width), leafWidth), [
          add(width, i32.const(-QUAD_BYTES)),
          stepAll,
          branch('generations'),
        ]),
      ),
      copyOut,
      call(FIND_LEAF, i32.const(LEAF)),
    ]
  },
}
