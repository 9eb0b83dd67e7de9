import { MAX_COORDINATE } from '../../limits'
import { stateBits } from '../../rules/life/circuit'
import type { Rule } from '../../rules/rule'
import { BLOCK_SIZE, blockCorner } from '../kernel/block'
import type { Recipe } from '../kernel/kernel'
import type { KernelKind } from '../kernel/support'
import { Workspace } from '../kernel/workspace'
import { outOfMemory } from '../outOfMemory'
import type { StepperSetup } from '../stepper'
import { Atlas } from './atlas'
import type { TileKernel } from './kernel'
import { AROUND, CELLS, opposite, rowsAt, SIDES, TILE_PLANE_SIZE, VOID } from './layout'

/** What a tile's objects take, apart from its words. */
const TILE_OBJECT_BYTES = 300

/** What the kernel does not need to know of a tile. The rest is in its words: see layout.ts. */
export class Tile {
  /** The population of each phase, if it has been counted since the tile fell asleep. */
  evenCount?: number
  oddCount?: number
  /** The sides that edits have touched since the last generation. */
  editReach = 0
  /** These are the atlas's. */
  index = 0
  next?: Tile

  constructor(
    readonly x: number,
    readonly y: number,
    readonly slot: number,
  ) {}
}

const eastward = (side: number): number => (Math.floor(side / 3) - 1) * BLOCK_SIZE
const southward = (side: number): number => ((side % 3) - 1) * BLOCK_SIZE

/** Makes, finds and frees the tiles of a plane, and keeps each joined to those around it. */
export class Tiles {
  readonly workspace: Workspace<TileKernel>
  /** A cell's state is spread over this many bit planes, lowest first. */
  readonly planes: number
  readonly atlas = new Atlas<Tile>()
  readonly all = this.atlas.all
  /** The tiles that have room for a cell past the coordinate limit. */
  readonly outposts = new Set<Tile>()
  /** Which half of every tile has the present cells. It is the parity of their generation. */
  phase: number
  /** The words in a tile. */
  private readonly size: number
  private readonly most: number
  private readonly bySlot: Tile[] = []
  private readonly freeSlots: number[] = []

  constructor(
    private readonly setup: StepperSetup<Rule>,
    kind: KernelKind,
    recipe: Recipe<TileKernel>,
  ) {
    this.phase = (setup.generation ?? 0) % 2
    this.planes = stateBits(setup.rule)
    this.size = CELLS + this.planes * TILE_PLANE_SIZE
    this.most = Math.floor(setup.memoryLimit / (TILE_OBJECT_BYTES + 4 * this.size))
    this.workspace = new Workspace(recipe, setup.rule, kind, (this.most + 1) * this.size)
    // The first slot is VOID.
    this.workspace.append(this.size)
  }

  /** The tile that holds a cell. */
  at(x: number, y: number): Tile | undefined {
    return this.atlas.get(blockCorner(x), blockCorner(y))
  }

  inSlot(slot: number): Tile {
    return this.bySlot[slot / this.size - 1]
  }

  /** Where a tile's present cells begin. */
  startOf(tile: Tile | undefined, plane = 0): number {
    return rowsAt(tile?.slot ?? VOID, this.phase) + plane * TILE_PLANE_SIZE
  }

  /** The slot on one side of a tile. If there is no tile there, it makes one. */
  beside(slot: number, side: number): number {
    const near = this.workspace.words[slot + AROUND + side]
    if (near !== VOID) return near
    const { x, y } = this.inSlot(slot)
    return this.add(x + eastward(side), y + southward(side)).slot
  }

  /** Makes an empty tile with its corner at x, y. */
  add(x: number, y: number): Tile {
    if (this.all.length >= this.most) throw outOfMemory('The pattern', this.setup.memoryLimit)
    const slot = this.freeSlots.pop() ?? this.workspace.append(this.size)
    const tile = (this.bySlot[slot / this.size - 1] = new Tile(x, y, slot))
    this.atlas.add(tile)
    if (Math.max(x, y, -x - 1, -y - 1) >= MAX_COORDINATE) this.outposts.add(tile)
    const { words } = this.workspace
    for (let side = 0; side < SIDES; side++) {
      const near = this.atlas.get(x + eastward(side), y + southward(side))?.slot ?? VOID
      words[slot + AROUND + side] = near
      words[near + AROUND + opposite(side)] = slot
    }
    return tile
  }

  freeIfEmpty(tile: Tile): void {
    const { slot } = tile
    const { words } = this.workspace
    for (let at = slot + CELLS; at < slot + this.size; at++) if (words[at]) return
    for (let side = 0; side < SIDES; side++) {
      words[words[slot + AROUND + side] + AROUND + opposite(side)] = VOID
    }
    this.atlas.delete(tile)
    if (this.outposts.size > 0) this.outposts.delete(tile)
    this.freeSlots.push(slot)
  }
}
