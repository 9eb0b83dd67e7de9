import { BLOCK_SIZE } from '../kernel/blockStepper'
import { BOARD_KERNEL, type Kernel } from '../kernel/kernel'
import type { KernelKind } from '../kernel/support'
import { Workspace } from '../kernel/workspace'
import { MAX_COORDINATE } from '../../limits'
import { outOfMemory } from '../outOfMemory'
import { stateBits } from '../../rules/life/circuit'
import type { StepperSetup } from '../stepper'
import { Atlas } from './atlas'
import { SHEET_WORDS_PER_TILE } from './sheet'
import { Tile, TILE_PLANE_SIZE, VOID } from './tile'

/** What a tile's objects take, apart from its cells. */
const TILE_OBJECT_BYTES = 400

/** The tiles of a plane, with their words packed end to end in a workspace, after VOID's. */
export class Tiles {
  readonly workspace: Workspace<Kernel>
  /** The words in a tile. */
  readonly size: number
  /** In the order of their slots. */
  all: Tile[] = []
  atlas = new Atlas<Tile>()
  /** Whether any tile has come within a pass of the coordinate limit. */
  nearLimit = false
  private recent = VOID
  private readonly most: number

  constructor(
    private readonly setup: StepperSetup,
    kind: KernelKind,
  ) {
    const planes = stateBits(setup.rule)
    this.size = planes * TILE_PLANE_SIZE
    // Any tile may wake, so each is charged for its place on the sheet.
    const words = this.size + planes * SHEET_WORDS_PER_TILE
    this.most = Math.floor(setup.memoryLimit / (TILE_OBJECT_BYTES + 4 * words))
    this.workspace = new Workspace(BOARD_KERNEL, setup.rule, kind, this.most * words)
    this.clear()
  }

  clear(): void {
    this.all = []
    this.atlas = new Atlas()
    this.nearLimit = false
    this.recent = VOID
    this.workspace.release()
    this.workspace.append(this.size)
  }

  /** The tile whose corner is x, y. */
  at(x: number, y: number): Tile | undefined {
    const tile = this.recent.x === x && this.recent.y === y ? this.recent : this.atlas.get(x, y)
    return tile && (this.recent = tile)
  }

  add(x: number, y: number): Tile {
    if (this.all.length >= this.most) throw outOfMemory('The pattern', this.setup.memoryLimit)
    const tile = new Tile(x, y, this.workspace.append(this.size))
    this.all.push(tile)
    this.atlas.add(tile)
    for (let dy = -1, side = 0; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++, side++) {
        const near = this.atlas.get(x + dx * BLOCK_SIZE, y + dy * BLOCK_SIZE)
        tile.around[side] = near ?? VOID
        if (near) near.around[8 - side] = tile
      }
    }
    this.nearLimit ||= Math.max(x, y, -x - 1, -y - 1) >= MAX_COORDINATE - BLOCK_SIZE
    return tile
  }

  freeIfEmpty(tile: Tile): void {
    const { all, size, workspace } = this
    const { words } = workspace
    for (let at = tile.slot; at < tile.slot + size; at++) if (words[at]) return
    tile.around.forEach((near, side) => near !== VOID && (near.around[8 - side] = VOID))
    this.atlas.delete(tile)
    this.recent = VOID
    // The last tile fills the hole.
    const last = all[all.length - 1]
    words.copyWithin(tile.slot, last.slot, last.slot + size)
    all[tile.slot / size - 1] = last
    last.slot = tile.slot
    all.pop()
    workspace.used -= size
  }
}
