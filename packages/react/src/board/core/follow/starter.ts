import { sameCells, type PatternData } from '@engine/pattern'
import { LIFE } from '@engine/rules'
import { checkRegion, finite, gridRect } from '@engine/topology'
import { visibleRect } from '../camera/camera'
import type { Core } from '../core'
import type { Change } from '../document/change'
import { samePattern, withStart, type Document } from '../document/document'
import { NO_PATTERN, placeStart } from '../document/placeStart'
import type { BoardOptions } from '../options/options'
import { siteOf } from '../siteOf'
import { makeSoup, read, withPastes } from '../sources'

type Commit = (next: Document, how: Change) => Promise<unknown>

/** Gives a board the cells of its `pattern`, `soup` or `cells` option. */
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

  /** A setup is no undo step, and it keeps a selection or a camera that was set early. */
  async setUp(options: BoardOptions): Promise<void> {
    const { core } = this
    await this.#start(options, await patternOf(core, options), (next, how) => {
      const [present, { home }] = [core.document(), core.camera]
      const isSame = next.gridFrom === present.gridFrom && samePattern(next.start, present.start)
      return core.commit(isSame ? present : next, {
        cause: 'setup',
        camera: home === 'overview' ? how.camera : (home ?? 'stay'),
        at: { selection: core.store.getState().selection },
      })
    })
  }

  /** Follows new cells in the options. The first are the board's setup, unless a command came before. */
  async follow(options: BoardOptions, sameWorld: boolean): Promise<void> {
    const { core } = this
    if (!this.isSetUp && this.#isUntouched) return this.setUp(options)
    const pattern = await patternOf(core, options)
    if (sameWorld && options.pattern && !options.cells && (await holds(core, pattern))) return
    const isUndoable = core.undoBudget.bytes > 0
    await this.#start(
      options,
      pattern,
      isUndoable ? (await core.load.full()).commitStep : core.commit,
    )
  }

  /** Going back to a pattern or a soup is an edit like any other, which a parent that holds the cells is asked for. */
  async restart(options: BoardOptions): Promise<void> {
    const { core } = this
    const { pattern, soup, cells, onCellsChange } = options
    const isEdit = core.undoBudget.bytes > 0 || cells || onCellsChange
    await this.#start(
      (pattern ?? soup) && core.host.parent ? { ...options, cells: undefined } : options,
      await patternOf(core, options),
      isEdit ? (await core.load.full()).change : core.commit,
    )
  }

  /** Lets the present cells stand for those of the options, whose loading was cancelled. */
  skip(): void {
    this.#last = { document: this.core.document(), measured: true }
  }

  async #start(options: BoardOptions, pattern: PatternData, commit: Commit): Promise<void> {
    const { core } = this
    const camera = options.defaultView ? checkRegion(options.defaultView) : 'overview'
    const measured = core.view.measured !== null
    await commit(await documentOf(core, pattern, options), { cause: 'load', camera })
    this.#last = { document: core.document(), measured }
  }

  get #isUntouched(): boolean {
    const [{ document }, { timeline }] = [this.#last, this.core.store.getState()]
    return this.core.document() === document && timeline.end === document.start.generation
  }
}

async function patternOf(core: Core, options: BoardOptions): Promise<PatternData> {
  await core.rules.load(options.rule ?? options.defaultRule)
  return options.pattern === undefined ? NO_PATTERN : read(core, options.pattern)
}

/** Whether the board is this pattern already. A running board has moved on since it last gave its cells out. */
async function holds({ store, driver }: Core, pattern: PatternData): Promise<boolean> {
  const cells = store.getState().running ? driver.saved : await driver.save()
  const factsOf = ({ rule = LIFE, grid, generation, ...about }: PatternData): string =>
    JSON.stringify([
      rule,
      about.ruleFile?.trim(),
      grid,
      generation,
      about.name,
      about.author,
      about.comments,
    ])
  return factsOf(cells) === factsOf(pattern) && sameCells(cells.tree, pattern.tree)
}

async function documentOf(
  core: Core,
  pattern: PatternData,
  options: BoardOptions,
): Promise<Document> {
  const { soup, cells, defaultView } = options
  const site = siteOf(core)
  // The listed cells are all that there are, so a script adds none to them.
  if (cells) return placeStart(pattern, site, options)
  const placed = await withPastes(core, pattern, (whole) => placeStart(whole, site, options))
  if (!soup || options.pattern !== undefined) return placed

  const grid = finite(placed.start.grid)
  const region = grid
    ? gridRect(grid)
    : (defaultView ?? visibleRect({ x: 0, y: 0, zoom: site.cellSize }, core.view.size))
  const tree = await makeSoup(core, region, soup === true ? {} : soup, 'load')
  return { ...withStart(placed, { ...placed.start, tree }), isSoup: true }
}
