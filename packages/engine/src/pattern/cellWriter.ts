import { LifeError } from '../errors'
import { checkPosition, MAX_BOARD_CELLS } from '../limits'
import { LEAF_LEVEL, LEAF_SIZE, type Cell, type CellTree } from './tree'
import { TreeBuilder } from './treeBuilder'

/** Open leaves join the tree in batches, so that memory follows the pattern's detail, not its area. */
const BATCH_LEAVES = 2 ** 16

/** Collects cells, in any order, into a CellTree. Writing a cell twice ORs the two states. */
export class CellWriter {
  private readonly builder = new TreeBuilder()
  private readonly planes: PlaneWriter[] = []
  private written = 0

  /** `length` cells of one state, rightward from x, y. */
  run(x: number, y: number, length: number, state = 1): void {
    if (state === 0 || length === 0) return
    if ((this.written += length) > MAX_BOARD_CELLS) {
      throw new LifeError(
        'limit',
        'The pattern lists more than the limit of 2^28 live cells. Only macrocell can hold more.',
      )
    }
    checkPosition(x, y)
    for (let plane = 0; state >> plane; plane++) {
      if (((state >> plane) & 1) === 0) continue
      for (let done = 0; done < length; done += 32) {
        this.bits(x + done, y, -1 >>> (32 - Math.min(32, length - done)), plane)
      }
    }
  }

  /** Up to 32 cells rightward from x, y, the leftmost in bit 0, in one bit plane of the state. */
  bits(x: number, y: number, bits: number, plane = 0): void {
    while (this.planes.length <= plane) this.planes.push(new PlaneWriter(this.builder))
    let column = Math.floor(x / LEAF_SIZE)
    for (let shift = x - column * LEAF_SIZE; bits !== 0; shift = 0, column++) {
      const part = (bits << shift) & 0xffff
      if (part !== 0) this.planes[plane].write(column, y, part)
      bits >>>= LEAF_SIZE - shift
    }
  }

  finish(): CellTree {
    for (const plane of this.planes) plane.flush()
    const level = Math.max(LEAF_LEVEL, ...this.planes.map((plane) => plane.level))
    const corner = -(2 ** (level - 1))
    const planes = this.planes.map((plane) => plane.rootAt(level))
    return this.builder.finish({ x: corner, y: corner, level, planes })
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
  private root = 0
  private rows = new Uint16Array(4 * LEAF_SIZE)
  private columns: number[] = []
  private bands: number[] = []
  private readonly slotsByBand = new Map<number, Map<number, number>>()
  private slot = 0

  constructor(private readonly builder: TreeBuilder) {}

  write(column: number, y: number, bits: number): void {
    const band = Math.floor(y / LEAF_SIZE)
    if (this.columns[this.slot] !== column || this.bands[this.slot] !== band) {
      this.slot = this.slotsByBand.get(band)?.get(column) ?? this.open(column, band)
    }
    this.rows[this.slot * LEAF_SIZE + (y - band * LEAF_SIZE)] |= bits
  }

  flush(): void {
    let reach = 0
    for (const position of [...this.columns, ...this.bands]) {
      reach = Math.max(reach, -position, position + 1)
    }
    while (2 ** (this.level - LEAF_LEVEL - 1) < reach) this.rootAt(this.level + 1)
    const span = 2 ** (this.level - LEAF_LEVEL)
    this.root = this.insert(this.root, [...this.columns.keys()], span, -span / 2, -span / 2)
    this.rows.fill(0)
    this.columns = []
    this.bands = []
    this.slotsByBand.clear()
  }

  rootAt(level: number): number {
    const { builder } = this
    for (; this.level < level; this.level++) {
      const [nw, ne, sw, se] = [0, 1, 2, 3].map((quarter) => builder.child(this.root, quarter))
      this.root = builder.node(
        builder.node(0, 0, 0, nw),
        builder.node(0, 0, ne, 0),
        builder.node(0, sw, 0, 0),
        builder.node(se, 0, 0, 0),
      )
    }
    return this.root
  }

  private open(column: number, band: number): number {
    if (this.columns.length === BATCH_LEAVES) this.flush()
    const slot = this.columns.push(column) - 1
    this.bands.push(band)
    const slots = this.slotsByBand.get(band) ?? new Map<number, number>()
    this.slotsByBand.set(band, slots.set(column, slot))
    if (slot * LEAF_SIZE === this.rows.length) {
      const rows = new Uint16Array(2 * this.rows.length)
      rows.set(this.rows)
      this.rows = rows
    }
    return slot
  }

  /** Adds open leaves to a square that is `span` leaves wide, with its corner at column, band. */
  private insert(id: number, slots: number[], span: number, column: number, band: number): number {
    const { builder } = this
    if (slots.length === 0) return id
    if (span === 1) return builder.union(id, builder.leaf(this.rows, slots[0] * LEAF_SIZE))
    const half = span / 2
    const parts: number[][] = [[], [], [], []]
    for (const slot of slots) {
      const east = Number(this.columns[slot] >= column + half)
      parts[east + 2 * Number(this.bands[slot] >= band + half)].push(slot)
    }
    return builder.node(
      this.insert(builder.child(id, 0), parts[0], half, column, band),
      this.insert(builder.child(id, 1), parts[1], half, column + half, band),
      this.insert(builder.child(id, 2), parts[2], half, column, band + half),
      this.insert(builder.child(id, 3), parts[3], half, column + half, band + half),
    )
  }
}
