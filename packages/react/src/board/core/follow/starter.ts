import { checkRegion, finite, gridRect } from '@engine/topology'
import { visibleRect } from '../camera/camera'
import type { Core } from '../core'
import { samePattern, withStart, type Document } from '../document/document'
import { NO_PATTERN, placeStart } from '../document/placeStart'
import type { BoardOptions } from '../options/options'
import { siteOf } from '../siteOf'
import { makeSoup, read, withPastes } from '../sources'

/** Gives a board the cells of its `pattern` or `soup` option. */
export class Starter {
  /** The document that the options last gave, and whether the element had been measured by then. */
  #last: { document: Document; measured?: boolean }

  constructor(private readonly core: Core) {
    this.#last = { document: core.document() }
  }

  get isSetUp(): boolean {
    return this.#last.measured !== undefined
  }

  /** Whether the cells were laid out for a guess at the element's size, and nothing has touched them since. */
  get isProvisional(): boolean {
    return this.#last.measured === false && this.#isUntouched
  }

  /** Follows new cells in the options. The first are the board's setup, unless a command came before. */
  follow(options: BoardOptions): Promise<void> {
    return this.start(options, !this.isSetUp && this.#isUntouched)
  }

  /** Lets the present cells stand for those of the options, whose loading was cancelled. */
  skip(): void {
    this.#last = { document: this.core.document(), measured: true }
  }

  /** A setup is no undo step, and it keeps a selection or a camera that was set early. */
  async start(options: BoardOptions, isSetup: boolean): Promise<void> {
    const { core } = this
    const defaultView = options.defaultView && checkRegion(options.defaultView)
    const { document: next, measured } = await documentOf(core, options)
    const [present, { home }] = [core.document(), core.camera]
    const isSame =
      isSetup && next.gridFrom === present.gridFrom && samePattern(next.start, present.start)
    const isUndoable = !isSetup && core.undoBudget.bytes > 0
    const commit = isUndoable ? (await core.load.full()).change : core.commit
    await commit(isSame ? present : next, {
      cause: isSetup ? 'setup' : 'load',
      camera: isSetup && home !== 'overview' ? (home ?? 'stay') : (defaultView ?? 'overview'),
      at: { selection: isSetup ? core.store.getState().selection : null },
    })
    this.#last = { document: core.document(), measured }
  }

  get #isUntouched(): boolean {
    const [{ document }, { timeline }] = [this.#last, this.core.store.getState()]
    return this.core.document() === document && timeline.end === document.start.generation
  }
}

async function documentOf(
  core: Core,
  options: BoardOptions,
): Promise<{ document: Document; measured: boolean }> {
  const { pattern, soup, defaultView } = options
  await core.rules.load(options.rule ?? options.defaultRule)
  const cells = pattern === undefined ? NO_PATTERN : await read(core, pattern)
  const site = siteOf(core)
  const measured = site.size !== null
  const placed = await withPastes(core, cells, (whole) => placeStart(whole, site, options))
  if (!soup || pattern !== undefined) return { document: placed, measured }

  const grid = finite(placed.start.grid)
  const region = grid
    ? gridRect(grid)
    : (defaultView ?? visibleRect({ x: 0, y: 0, zoom: site.cellSize }, core.view.size))
  const tree = await makeSoup(core, region, soup === true ? {} : soup, 'load')
  return { document: { ...withStart(placed, { ...placed.start, tree }), isSoup: true }, measured }
}
