import {
  add,
  branchIf,
  countDown,
  get,
  I32,
  i32,
  loader,
  loop,
  set,
  storer,
  tee,
  toBytes,
  type Code,
  type WasmFunction,
} from './wasm'

/** Words from one row of a window to the next: two windows lie side by side. */
export const WINDOW_STRIDE = 4

/**
 * Moves rows between tiles, where each is a word, and windows, where each is 64 cells: 16 from the
 * tile to the west, the tile's own 32, and 16 from the tile to the east. Places count words.
 */
export interface WindowCopier {
  copyIn(west: number, centre: number, east: number, window: number, rows: number): void
  /**
   * Takes windows of the last three generations, and stores the last two in a tile. It returns the
   * rows in which the last differs from the oldest, with the bottom one in bit 31, and leaves the
   * columns in which it does in the word at `oldest`.
   */
  copyOut(
    last: number,
    previous: number,
    oldest: number,
    toLast: number,
    toPrevious: number,
    rows: number,
  ): number
}

/** The tile's own cells in a row of its window. */
export const middleOf = (words: Int32Array, row: number): number =>
  (words[row] >>> 16) | (words[row + 1] << 16)

export function plainCopier(words: Int32Array): WindowCopier {
  return {
    copyIn(west, centre, east, window, rows) {
      for (let row = 0; row < rows; row++, window += WINDOW_STRIDE) {
        words[window] = (words[west + row] >>> 16) | (words[centre + row] << 16)
        words[window + 1] = (words[centre + row] >>> 16) | (words[east + row] << 16)
      }
    },
    copyOut(last, previous, oldest, toLast, toPrevious, rows) {
      let changedRows = 0
      let changedColumns = 0
      for (let row = 0, at = 0; row < rows; row++, at += WINDOW_STRIDE) {
        words[toPrevious + row] = middleOf(words, previous + at)
        const changes =
          (words[toLast + row] = middleOf(words, last + at)) ^ middleOf(words, oldest + at)
        changedRows = (changedRows >>> 1) | (changes ? 1 << 31 : 0)
        changedColumns |= changes
      }
      words[oldest] = changedColumns
      return changedRows
    },
  }
}

const [load16, store16] = [loader(0x2f), storer(0x3b)]

/** The same in WebAssembly, which checks no bounds and can load from the middle of a word. */
export const emitCopier = (): WasmFunction[] => [
  {
    name: 'copyIn',
    parameters: 5,
    body(_, [west, centre, east, window, rows]) {
      return [
        [west, centre, east, window].map(toBytes),
        loop(
          store16(get(window), load16(get(west), 2)),
          i32.store(get(window), i32.load(get(centre)), 2),
          store16(get(window), load16(get(east)), 6),
          nextRow([west, centre, east], [window], rows),
        ),
      ]
    },
  },
  {
    name: 'copyOut',
    parameters: 6,
    result: I32,
    body(local, [last, previous, oldest, toLast, toPrevious, rows]) {
      const [report, cells, changedRows, changedColumns] = [0, 1, 2, 3].map(() => local(I32))
      const middle = (window: number): Code => i32.load(get(window), 2)
      const changed = i32.shl(i32.ne(get(cells), i32.const(0)), i32.const(31))
      return [
        [last, previous, oldest, toLast, toPrevious].map(toBytes),
        set(report, get(oldest)),
        loop(
          i32.store(get(toPrevious), middle(previous)),
          i32.store(get(toLast), tee(cells, middle(last))),
          set(cells, i32.xor(get(cells), middle(oldest))),
          set(changedRows, i32.or(i32.shrU(get(changedRows), i32.const(1)), changed)),
          set(changedColumns, i32.or(get(changedColumns), get(cells))),
          nextRow([toLast, toPrevious], [last, previous, oldest], rows),
        ),
        i32.store(get(report), get(changedColumns)),
        get(changedRows),
      ]
    },
  },
]

const nextRow = (tiles: number[], windows: number[], rows: number): Code => [
  tiles.map((tile) => add(tile, i32.const(4))),
  windows.map((window) => add(window, i32.const(4 * WINDOW_STRIDE))),
  branchIf(0, countDown(rows)),
]
