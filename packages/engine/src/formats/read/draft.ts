import { LifeError, type LifeWarningCode } from '../../errors'
import { gridRect, spellSize, type AnyGrid } from '../../topology/grid'
import type { Rect } from '../../topology/rect'
import { checkGeneration, plural, spell } from '../../limits'
import { CellWriter } from '../../pattern/cellWriter'
import { crop } from '../../pattern/crop'
import { framed, translate } from '../../pattern/move'
import { patternData, type PatternData } from '../../pattern/pattern'
import type { CellTree } from '../../pattern/tree'
import { BOUNDARY } from '../../rules/marks/boundary'
import { parseRule, type ParsedRule } from '../../rules/parseRule'
import { LIFE, type RuleContext } from '../../rules/rule'
import { damaged, quote, type Lines } from './lines'

export const MAX_COMMENTS = 100_000

export function checkCommentCount(count: number): void {
  if (count <= MAX_COMMENTS) return
  throw new LifeError('limit', `The comments are past the limit of ${spell(MAX_COMMENTS)} lines.`)
}

/** The rules that are at hand, and what the caller wants to hear of while a text is read. */
export interface ReadContext extends RuleContext {
  /** Told that `marks: false` is dropping a cell that kills its neighbours. It may refuse. */
  onKillingMark?(): void
  /** The rule of a text that names none, and yet has more states than Life. */
  ruleOfStates?: string
}

/** Reads one pattern into a draft, and leaves the cursor on the first line that is not part of it. */
export type Reader = (lines: Lines, draft: Draft) => void

/** A pattern that is being read, in the file's own coordinates. */
export class Draft {
  name?: string
  author?: string
  generation = 0
  /** Set by a reader that has built the tree itself, in place of `cells`. */
  tree?: CellTree
  /** Whether the data had an end mark, after which any text is comment. */
  closed = false
  /** The box that the text draws or declares, margins and all. */
  frame?: Rect
  /** The text's origin, and the size that its data spells out, where those are not the frame's. */
  written?: Rect
  /** The line that gave the rule. */
  ruleLine?: number
  readonly comments: string[] = []
  /** By their messages, so that none is said twice. */
  readonly #warnings = new Map<string, LifeWarningCode>()
  #readRule?: () => ParsedRule
  #parsed?: ParsedRule

  constructor(
    private readonly lines: Lines,
    readonly context: ReadContext = {},
    readonly cells = new CellWriter(),
  ) {}

  warn(code: LifeWarningCode, message: string): void {
    this.#warnings.set(message, code)
  }

  /** The rule is parsed only when it is needed, since a later line may replace it. */
  setRule(text: string, line = this.lines.number): void {
    this.#parsed = undefined
    this.ruleLine = line
    this.#readRule = () => this.lines.blame(() => parseRule(text, this.context), line)
  }

  get rule(): ParsedRule | undefined {
    return (this.#parsed ??= this.#readRule?.())
  }

  get grid(): AnyGrid | undefined {
    return this.rule?.grid === 'infinite' ? undefined : this.rule?.grid
  }

  /** Where the top-left cell of the board is, since files centre a grid on the origin. */
  get corner(): [x: number, y: number] {
    const { columns = 0, rows = 0 } = this.grid ?? {}
    return [0 - (columns >> 1), 0 - (rows >> 1)]
  }

  setGeneration(text: string): void {
    if (!/^\d+$/.test(text)) damaged(`The generation ${quote(text)} is not a whole number from 0.`)
    checkGeneration((this.generation = Number(text)))
  }

  comment(text: string): void {
    checkCommentCount(this.comments.push(text.replace(/^\s/, '')))
  }

  /** A line that starts with #: the name, the author or a comment. */
  note(line: string): void {
    const tag = /^#([NOCDcd](?![a-z])|)/i.exec(line)?.[1] ?? ''
    const text = line.slice(1 + tag.length)
    if (tag === 'N' && !this.name) this.name = this.#beforeScript(text)
    else if (tag === 'O' && !this.author) this.author = this.#beforeScript(text)
    else this.comment(text)
  }

  /** A comment of a format that has no other place for a name or an author. The first of each counts. */
  labelled(text: string): void {
    const [, label, value] = /^ ?(name|author) ?:(.*)/is.exec(text) ?? []
    const field = label?.toLowerCase() as 'name' | 'author' | undefined
    if (field && this[field] === undefined) this[field] = this.#beforeScript(value)
    else this.comment(text)
  }

  /** A script may begin or end on the line of a name or an author, and is kept with the comments. */
  #beforeScript(text: string): string {
    const at = text.search(/^(?!.*\[\[).* ]]|\[\[(?!\S)|$/)
    if (text[at]) this.comment(text.slice(at))
    return text.slice(0, at).trim()
  }

  /** The state to store for a state in the file. */
  state(state: number): number {
    if (state < 2) return state
    const { history, rule } = this.rule ?? {}
    if (history) {
      this.warn(
        'states-dropped',
        'The pattern has marks, which are dropped. Its live cells are kept.',
      )
      if (state === BOUNDARY) {
        this.context.onKillingMark?.()
        this.warn('states-dropped', 'Cells in state 6, which kill their neighbours, are dropped.')
      }
      return state & 1
    }
    if (state < (rule?.states ?? 2)) return state
    damaged(`A cell has state ${state}, which the rule ${rule?.name ?? LIFE} lacks.`)
  }

  /** The pattern, moved from a file's centred grid to a board's zero-based one. */
  finish(): PatternData {
    const { grid, written: box = this.frame } = this
    let tree = this.tree ?? this.cells.finish()
    const written = box && { ...box, x: box.x - tree.x, y: box.y - tree.y, onGrid: !!grid }
    if (grid) {
      const [[x, y], rect] = [this.corner, gridRect(grid)]
      const kept = crop(tree, { ...rect, x: rect.x + x, y: rect.y + y })
      const lost = tree.population - kept.population
      if (lost)
        this.warn(
          'cells-cut-off',
          `Dropped ${plural(lost, 'cell')} outside the pattern's ${spellSize(grid)} grid.`,
        )
      tree = translate(kept, 0 - x, 0 - y)
    } else tree = framed(tree, this.frame)
    const { name, author, comments, generation } = this
    const { rule, warnings = [] } = this.rule ?? {}
    return patternData(tree.bounds ? { ...tree, written } : tree, {
      name,
      author,
      comments,
      generation,
      rule: rule?.name,
      ruleFile: rule?.file?.trimStart(),
      grid,
      warnings: warnings.concat([...this.#warnings].map(([message, code]) => ({ code, message }))),
    })
  }
}

/** A count or coordinate, which must be exact. */
export function exact(value: number): number {
  if (Number.isSafeInteger(value)) return value
  throw new LifeError('limit', 'A number is past the coordinate limit of ±2^52.')
}
