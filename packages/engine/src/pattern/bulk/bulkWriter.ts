import { countBits, highestBit } from '../bits'
import { CellWriter } from '../cellWriter'
import { overlay } from '../overlay'
import { LEAF_LEVEL, LEAF_SIZE, type CellTree } from '../tree'
import { TreeBuilder } from '../treeBuilder'
import { Batch } from './batch'
import { BulkPool } from './bulkPool'
import { LONE_HEIGHT, Squares } from './squares'

/** A text that is any shorter is read before the bulk writer's tables are made. */
const LONG_TEXT = 2 ** 17
const SAMPLE_LENGTH = 4096
/** With fewer, most cells share their leaf with many others, and sorting does not pay. */
const SPARSE_CELLS_PER_CHARACTER = 4
/** A sparse RLE has about so many for each of its squares. */
const CHARACTERS_PER_SQUARE = 16
/** So many fit in the processor's cache. */
const BATCH_PIECES = 2 ** 17
/** Cells that are this far from the origin take the ordinary way. */
const REACH = 2 ** 30

/** The writer that suits a text. The counts in a piece of its middle tell how far apart its cells are. */
export function writerFor(text: string): CellWriter {
  if (text.length < LONG_TEXT) return new CellWriter()
  const middle = text.length >> 1
  const counts = text.slice(middle, middle + SAMPLE_LENGTH).match(/\d+/g) ?? []
  const cells = counts.reduce((sum, count) => sum + Number(count), 0)
  if (cells < SPARSE_CELLS_PER_CHARACTER * SAMPLE_LENGTH) return new CellWriter()
  return new BulkWriter(text.length / CHARACTERS_PER_SQUARE)
}

/**
 * A writer for millions of cells. It sorts them and builds each square once, which is several times
 * quicker when they are scattered. It is apart so that a small board does not fetch it.
 */
export class BulkWriter extends CellWriter {
  private readonly builder: TreeBuilder
  private readonly squares: Squares
  private readonly batches: Batch[] = []
  /** Each bit plane's, centred on the origin. Only `squares` may make a low square of one cell. */
  private roots: number[] = []
  private height = LONE_HEIGHT + 2
  /** The cells so far, until one comes out of reading order, and so may have come before. */
  private population: number | undefined = 0
  private lastX = -REACH
  private lastY = -REACH

  /** It makes room for so many squares at once. */
  constructor(
    squares: number,
    private readonly batchPieces = BATCH_PIECES,
  ) {
    super()
    const nodes = new BulkPool(4, squares)
    const leaves = new BulkPool(LEAF_SIZE / 2, squares / 2)
    this.builder = new TreeBuilder(nodes, leaves)
    this.squares = new Squares(nodes, leaves, batchPieces)
  }

  override bits(x: number, y: number, bits: number, plane = 0): void {
    if (Math.abs(x) >= REACH || Math.abs(y) >= REACH) return super.bits(x, y, bits, plane)
    while (this.batches.length <= plane) {
      this.batches.push(new Batch(this.batchPieces))
      this.roots.push(0)
    }
    this.count(x, y, bits)
    const batch = this.batches[plane]
    const band = y >> LEAF_LEVEL
    for (
      let column = x >> LEAF_LEVEL, shift = x & (LEAF_SIZE - 1);
      bits !== 0;
      shift = 0, column++
    ) {
      const part = (bits << shift) & 0xffff
      bits >>>= LEAF_SIZE - shift
      if (part === 0) continue
      if (batch.endsBefore(band)) this.flush(plane)
      batch.add(column, band, y & (LEAF_SIZE - 1), part)
    }
  }

  override finish(): CellTree {
    const far = super.finish()
    this.batches.forEach((_, plane) => this.flush(plane))
    const level = this.height + LEAF_LEVEL
    const corner = -(2 ** (level - 1))
    const near = this.builder.finish(
      { x: corner, y: corner, level, planes: this.roots },
      this.population,
    )
    return overlay(near, far, 'draw')
  }

  /** Counting here spares a pass over every square. */
  private count(x: number, y: number, bits: number): void {
    if (this.population === undefined) return
    const isInOrder = y > this.lastY || (y === this.lastY && x > this.lastX)
    this.population = isInOrder ? this.population + countBits(bits) : undefined
    this.lastX = x + highestBit(bits)
    this.lastY = y
  }

  private flush(plane: number): void {
    const { builder } = this
    const batch = this.batches[plane]
    if (batch.isEmpty) return
    for (const height = batch.heightRoundOrigin(); this.height < height; this.height++) {
      this.roots = this.roots.map((root) => builder.widen(root))
    }
    const square = this.squares.build(batch.takeSorted(this.height), this.height)
    this.roots[plane] = builder.union(this.roots[plane], square)
  }
}
