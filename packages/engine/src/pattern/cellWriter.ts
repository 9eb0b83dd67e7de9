import { LifeError } from '../errors'
import { checkPosition, MAX_BOARD_CELLS } from '../limits'
import { LEAF_LEVEL, LEAF_SIZE, type Cell, type CellTree } from './tree'
import { TreeBuilder } from './treeBuilder'

/** Open leaves join the tree in batches, so that memory follows the pattern's detail, not its area. */
const BATCH_LEAVES = 2 ** 16
/** Longer runs wait until all are counted, so that a short text past the limit is refused at once. */
const LONG_RUN = 256
const MIX = 0x9e3779b1

/** Collects cells, in any order, into a CellTree. Writing a cell twice ORs the two states. */
export class CellWriter {
  readonly #builder = new TreeBuilder()
  readonly #planes: PlaneWriter[] = []
  #written = 0
  readonly #longRuns: [x: number, y: number, length: number, state: number][] = []

  /** `length` cells of one state, rightward from x, y. */
  run(x: number, y: number, length: number, state = 1): void {
    if (state === 0 || length === 0) return
    if ((this.#written += length) > MAX_BOARD_CELLS) {
      throw new LifeError(
        'limit',
        'The pattern lists more than the limit of 2^28 live cells. Only macrocell can hold more.',
      )
    }
    checkPosition(x, y)
    if (length > LONG_RUN) this.#longRuns.push([x, y, length, state])
    else this.#draw(x, y, length, state)
  }

  #draw(x: number, y: number, length: number, state: number): void {
    for (let plane = 0; state >> plane; plane++) {
      if (((state >> plane) & 1) === 0) continue
      for (let done = 0; done < length; done += 32) {
        this.bits(x + done, y, -1 >>> (32 - Math.min(32, length - done)), plane)
      }
    }
  }

  /** Up to 32 cells rightward from x, y, the leftmost in bit 0, in one bit plane of the state. */
  bits(x: number, y: number, bits: number, plane = 0): void {
    while (this.#planes.length <= plane) this.#planes.push(new PlaneWriter(this.#builder))
    let column = Math.floor(x / LEAF_SIZE)
    for (let shift = x - column * LEAF_SIZE; bits !== 0; shift = 0, column++) {
      const part = (bits << shift) & 0xffff
      if (part !== 0) this.#planes[plane].write(column, y, part)
      bits >>>= LEAF_SIZE - shift
    }
  }

  finish(): CellTree {
    for (const run of this.#longRuns.splice(0)) this.#draw(...run)
    for (const plane of this.#planes) plane.flush()
    const level = Math.max(LEAF_LEVEL, ...this.#planes.map((plane) => plane.level))
    const corner = -(2 ** (level - 1))
    const planes = this.#planes.map((plane) => plane.rootAt(level))
    return this.#builder.finish({ x: corner, y: corner, level, planes })
  }
}

export function treeOf(cells: Iterable<Readonly<Cell>>): CellTree {
  const writer = new CellWriter()
  for (const [x, y, state] of cells) writer.run(x, y, 1, state)
  return writer.finish()
}

/** One bit plane: a root centred on the origin, and the leaves that have yet to join it. */
class PlaneWriter {
  level = LEAF_LEVEL + 1
  #root = 0
  /** The open leaves, each in a slot: its rows, and its column and band, counted in leaves. */
  private count = 0
  private rows = new Uint16Array(4 * LEAF_SIZE)
  private columns = new Float64Array(4)
  private bands = new Float64Array(4)
  /** A hash table from a place to its slot plus 1. */
  private table = new Int32Array(8)
  #slot = 0

  constructor(private readonly builder: TreeBuilder) {}

  write(column: number, y: number, bits: number): void {
    const band = Math.floor(y / LEAF_SIZE)
    if (
      this.count === 0 ||
      this.columns[this.#slot] !== column ||
      this.bands[this.#slot] !== band
    ) {
      const slot = this.table[this.#find(column, band)] - 1
      this.#slot = slot < 0 ? this.#open(column, band) : slot
    }
    this.rows[this.#slot * LEAF_SIZE + (y - band * LEAF_SIZE)] |= bits
  }

  flush(): void {
    const { columns, bands, count } = this
    const slots = new Int32Array(count)
    let reach = 0
    for (let slot = 0; slot < count; slot++) {
      slots[slot] = slot
      reach = Math.max(reach, -columns[slot], columns[slot] + 1, -bands[slot], bands[slot] + 1)
    }
    while (2 ** (this.level - LEAF_LEVEL - 1) < reach) this.rootAt(this.level + 1)
    const span = 2 ** (this.level - LEAF_LEVEL)
    this.#root = this.#insert(this.#root, slots, 0, count, span, -span / 2, -span / 2)
    this.rows.fill(0)
    this.table.fill(0)
    this.count = 0
  }

  rootAt(level: number): number {
    for (; this.level < level; this.level++) this.#root = this.builder.widen(this.#root)
    return this.#root
  }

  /** The entry of the table that holds a place, or else the free one where it belongs. */
  #find(column: number, band: number): number {
    const { table, columns, bands } = this
    const mask = table.length - 1
    // Neighbours in a band get neighbouring entries, since rows are written along it.
    const hash = Math.imul(band ^ Math.imul((column / 8) ^ (column / 2 ** 32), MIX), MIX)
    let entry = ((Math.imul(hash ^ (band / 2 ** 32), MIX) >>> 12) + (column & 7)) & mask
    while (
      table[entry] &&
      (columns[table[entry] - 1] !== column || bands[table[entry] - 1] !== band)
    ) {
      entry = (entry + 1) & mask
    }
    return entry
  }

  #open(column: number, band: number): number {
    if (this.count === BATCH_LEAVES) this.flush()
    else if (this.count === this.columns.length) this.#grow()
    const slot = this.count++
    this.columns[slot] = column
    this.bands[slot] = band
    this.table[this.#find(column, band)] = slot + 1
    return slot
  }

  #grow(): void {
    const { rows, columns, bands, count } = this
    this.rows = new Uint16Array(2 * rows.length)
    this.rows.set(rows)
    this.columns = new Float64Array(2 * count)
    this.bands = new Float64Array(2 * count)
    this.table = new Int32Array(4 * count)
    this.count = 0
    for (let slot = 0; slot < count; slot++) this.#open(columns[slot], bands[slot])
  }

  /** Adds `slots[from..to]` to a square that is `span` leaves wide, with its corner at column, band. */
  #insert(
    id: number,
    slots: Int32Array,
    from: number,
    to: number,
    span: number,
    column: number,
    band: number,
  ): number {
    const { builder } = this
    if (from === to) return id
    if (id === 0 && to - from === 1) return this.#alone(slots[from], span, column, band)
    if (span === 1) return builder.union(id, builder.leaf(this.rows, slots[from] * LEAF_SIZE))
    const half = span / 2
    const sw = partition(slots, from, to, this.bands, band + half)
    const ne = partition(slots, from, sw, this.columns, column + half)
    const se = partition(slots, sw, to, this.columns, column + half)
    return builder.node(
      this.#insert(builder.child(id, 0), slots, from, ne, half, column, band),
      this.#insert(builder.child(id, 1), slots, ne, sw, half, column + half, band),
      this.#insert(builder.child(id, 2), slots, sw, se, half, column, band + half),
      this.#insert(builder.child(id, 3), slots, se, to, half, column + half, band + half),
    )
  }

  /** A square with just one leaf in it, as most of a sparse pattern's are. */
  #alone(slot: number, span: number, column: number, band: number): number {
    let id = this.builder.leaf(this.rows, slot * LEAF_SIZE)
    for (let size = 1; size < span; size *= 2) {
      const east = ((this.columns[slot] - column) / size) & 1 ? id : 0
      id =
        ((this.bands[slot] - band) / size) & 1
          ? this.builder.node(0, 0, id - east, east)
          : this.builder.node(id - east, east, 0, 0)
    }
    return id
  }
}

/** Moves the slots whose key is below the limit to the front, and returns where the others begin. */
function partition(
  slots: Int32Array,
  from: number,
  to: number,
  keys: Float64Array,
  limit: number,
): number {
  let split = from
  for (let index = from; index < to; index++) {
    const slot = slots[index]
    slots[index] = slots[split]
    slots[split] = slot
    split += +(keys[slot] < limit)
  }
  return split
}
