import type { LifeError } from '@engine/errors'
import { publicWarnings } from '@engine/formats'
import { cellAt, type Pattern, type PatternData } from '@engine/pattern'
import type { RuleContext } from '@engine/rules'
import { toLifeError } from '../../runner/toLifeError'
import { UNMEASURED } from './camera/camera'
import { overview } from './camera/framing'
import { describe, type Document } from './document/document'
import { NO_PATTERN, placeStart } from './document/placeStart'
import { readAtOnce } from './document/source'
import type { BoardOptions } from './options/options'
import { checkOption, OPTIONS, valueOf, type OptionName } from './options/table'
import type { BoardState } from './store/state'

/** The code that is at hand before anything is downloaded. A server has more than a browser. */
export interface Reader extends Pick<RuleContext, 'families'> {
  read(pattern: Pattern | string, rules: RuleContext): PatternData | undefined
}

/** Such a word may name a rule that only the further families know. */
const NAME = /^[a-z][\w '-]*(:|$)/i

/** What can be known of a board with no DOM and no waiting. It is empty if its pattern needs a download. */
export function initialState(
  options: BoardOptions,
  { read, families }: Reader = { read: readAtOnce },
): { state: BoardState; document: Document } {
  const { pattern, ruleFiles, marks, rule = options.defaultRule } = options
  // Until the code for marks arrives, the live cells stand for the pattern.
  const rules = { ruleFiles, marks: families ? marks : false, families }
  let error: LifeError | null = null
  const attempt = <T>(make: () => T): T | undefined => {
    try {
      return make()
    } catch (cause) {
      const fault = toLifeError(cause)
      // The further families may accept this rule. They are fetched when the board starts.
      const isUndecided =
        fault.code.startsWith('unsupported') || (fault.code === 'bad-rule' && NAME.test(`${rule}`))
      if (!isUndecided) error ??= fault
    }
  }
  // One bad option falls back to its default, and leaves the others standing.
  const sound: BoardOptions = Object.fromEntries(
    Object.entries(options).filter(
      ([name]) =>
        name in OPTIONS && attempt(() => (checkOption(options, name as OptionName), true)),
    ),
  )
  const cellSize = valueOf(sound, 'cellSize')
  const site = { size: null, cellSize, camera: { x: 0, y: 0 }, rules }
  const starting = (cells: PatternData, given = options): Document => placeStart(cells, site, given)
  const source = attempt(() => (pattern === undefined ? undefined : read(pattern, rules)))
  const document =
    attempt(() => starting(source ?? NO_PATTERN)) ??
    attempt(() => starting(NO_PATTERN, { ...options, cells: undefined })) ??
    starting(NO_PATTERN, {})

  const { tree, generation, warnings } = document.start
  const description = { ...describe(document, families), bounds: tree.bounds }
  const state: BoardState = {
    ...description,
    revision: 0,
    generation,
    population: tree.population,
    cellAt: (x, y) => cellAt(tree, x, y),
    running: Boolean(options.running ?? options.defaultRunning),
    speed: sound.speed ?? sound.defaultSpeed ?? valueOf(sound, 'speed'),
    stopWhen: valueOf(sound, 'stopWhen'),
    colorMode: valueOf(sound, 'colorMode'),
    palette: valueOf(sound, 'palette'),
    symmetry: valueOf(sound, 'symmetry'),
    readOnly: valueOf(sound, 'readOnly'),
    lockView: valueOf(sound, 'lockView'),
    following: valueOf(sound, 'following'),
    settled: null,
    cellSize,
    camera: overview(description, { ...UNMEASURED, lattice: description.geometry }, cellSize),
    cursor: null,
    tool: 'draw',
    drawState: 1,
    brush: null,
    brushOffset: { x: 0, y: 0 },
    pasting: false,
    span: null,
    selection: null,
    inspecting: false,
    inspection: null,
    progress: null,
    canUndo: false,
    canRedo: false,
    timeline: { start: generation, end: generation },
    // The setup says whether any states are really dropped.
    ...publicWarnings(warnings.filter(({ code }) => code !== 'states-dropped')),
    error,
  }
  return { state, document }
}
