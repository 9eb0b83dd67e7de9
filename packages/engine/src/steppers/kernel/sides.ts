import {
  add,
  branchIf,
  countDown,
  get,
  I32,
  i32,
  loop,
  set,
  toBytes,
  type Code,
  type WasmFunction,
} from './wasm'

/**
 * Rewrites all that lies between the rows of a board. If `joined` is 1, a copy of each row's first
 * cell goes after its last, and a copy of its last goes before its first. The rest becomes 0.
 */
export type WriteSides = (
  first: number,
  stride: number,
  columns: number,
  rows: number,
  joined: 0 | 1,
) => void

export const plainWriteSides =
  (words: Int32Array): WriteSides =>
  (first, stride, columns, rows, joined) => {
    const last = columns - 1
    // The word before a row is also the edge of the row above, unless there is one to spare.
    const sameWord = columns >> 5 === stride - 1 ? -1 : 0
    let row = first
    let edge = 0
    for (; rows > 0; rows--, row += stride) {
      const lastWord = words[row + (last >> 5)]
      words[row - 1] = (edge & sameWord) | (((lastWord >>> last) & joined) << 31)
      edge = (lastWord & ~(-1 << columns)) | ((words[row] & joined) << columns)
      words[row + (columns >> 5)] = edge
    }
    words[row - 1] = edge & sameWord
  }

/** The same in WebAssembly. In JavaScript it would take a seventh of a large board's time. */
export const emitWriteSides = (): WasmFunction => ({
  name: 'writeSides',
  parameters: 5,
  body(local, [row, stride, columns, rows, joined]) {
    const [last, toLast, toEdge, inside, sameWord, lastWord, edge] = Array.from({ length: 7 }, () =>
      local(I32),
    )
    const bytesTo = (column: number): Code =>
      i32.shl(i32.shrU(get(column), i32.const(5)), i32.const(2))
    const inRow = (offset: number): Code => i32.add(get(row), get(offset))
    const copyOf = (word: Code, column: Code): Code => i32.shl(i32.and(word, get(joined)), column)
    const edgeAbove = i32.and(get(edge), get(sameWord))
    // Offsets cannot be negative, so `row` points one word before the cells.
    return [
      [row, stride].map(toBytes),
      add(row, i32.const(-4)),
      set(last, i32.sub(get(columns), i32.const(1))),
      set(toLast, bytesTo(last)),
      set(toEdge, bytesTo(columns)),
      set(inside, i32.sub(i32.shl(i32.const(1), get(columns)), i32.const(1))),
      set(sameWord, i32.sub(i32.eq(i32.sub(get(stride), get(toEdge)), i32.const(8)), i32.const(1))),
      loop(
        set(lastWord, i32.load(inRow(toLast), 4)),
        i32.store(
          get(row),
          i32.or(edgeAbove, copyOf(i32.shrU(get(lastWord), get(last)), i32.const(31))),
        ),
        set(
          edge,
          i32.or(i32.and(get(lastWord), get(inside)), copyOf(i32.load(get(row), 4), get(columns))),
        ),
        i32.store(inRow(toEdge), get(edge), 4),
        add(row, get(stride)),
        branchIf(0, countDown(rows)),
      ),
      i32.store(get(row), edgeAbove),
    ]
  },
})
