import { checkChoice, checkInteger, checkPositive } from '@engine/limits'
import { resolveTuning } from '@engine/steppers'
import { checkRegion } from '@engine/topology'
import { checkList } from '../document/cellList'
import type { BoardOptions } from './options'

export type OptionName = keyof BoardOptions

/**
 * What a new value of an option changes. A 'setting' goes straight into the state, a 'default' is
 * checked and then read when it is needed, and a 'callback' is read when it is called.
 */
export type Effect =
  | 'setting'
  | 'running'
  | 'cellSize'
  | 'cells'
  | 'rule'
  | 'grid'
  | 'tuning'
  | 'generation'
  | 'view'
  | 'default'
  | 'callback'

interface Option<Value> {
  effect: Effect
  /** The value that stands while the option is left out. */
  fallback?: Value
  /** Options without one are checked as the cells are placed. */
  check?(name: string, value: Value): unknown
}

const oneOf = <const Value>(...choices: Value[]): Option<Value> => ({
  effect: 'setting',
  fallback: choices[0],
  check: (name, value) => checkChoice(name, value, choices),
})
const flag: Option<boolean> = oneOf(false, true)
const checkSpeed = (_: string, speed: number): void => {
  if (speed !== Infinity) checkPositive('speed', speed)
}
const tuning = {
  effect: 'tuning',
  check: (name: string, value: unknown) => resolveTuning({ [name]: value }),
} as const
const callback = { effect: 'callback' } as const

/** Every option of a board, and so every prop that `<LifeBoard>` keeps off its element. */
export const OPTIONS: { [Name in OptionName]-?: Option<Required<BoardOptions>[Name]> } = {
  pattern: { effect: 'cells' },
  soup: { effect: 'cells' },
  cells: { effect: 'cells', check: checkList },
  rule: { effect: 'rule' },
  ruleFiles: { effect: 'rule' },
  marks: { effect: 'rule' },
  topology: { effect: 'grid' },
  columns: { effect: 'grid' },
  rows: { effect: 'grid' },
  cellSize: { effect: 'cellSize', fallback: 10, check: checkPositive },
  running: { effect: 'running' },
  speed: { effect: 'setting', fallback: 10, check: checkSpeed },
  generation: {
    effect: 'generation',
    check: (name, value) => checkInteger(name, Math.floor(value), 0),
  },
  loop: { effect: 'default', check: (name, value) => checkInteger(name, value, 1) },
  stopAt: { effect: 'default', check: (name, value) => checkInteger(name, value, 0) },
  keepGrid: { effect: 'view' },
  viewPadding: { effect: 'view' },
  stopWhen: oneOf('never', 'still', 'periodic'),
  colorMode: oneOf('mono', 'age', 'change'),
  palette: oneOf('default', 'colorblind'),
  symmetry: oneOf('none', 'mirror-x', 'mirror-y', 'mirror-both', 'rotate-2', 'rotate-4'),
  readOnly: flag,
  lockView: flag,
  following: flag,
  algorithm: tuning,
  memoryLimit: tuning,
  history: {
    effect: 'tuning',
    check: (_, history) =>
      history && history !== true && checkInteger("history's memoryLimit", history.memoryLimit, 0),
  },
  defaultRule: { effect: 'default' },
  defaultRunning: { effect: 'default' },
  defaultSpeed: { effect: 'default', check: checkSpeed },
  defaultView: { effect: 'default', check: (_, view) => view && checkRegion(view) },
  canEdit: callback,
  onCellsChange: callback,
  onCellClick: callback,
  onGenerationChange: callback,
  onFollowingChange: callback,
  onColorModeChange: callback,
  onPaletteChange: callback,
  onRuleChange: callback,
  onRunningChange: callback,
  onSpeedChange: callback,
  onEdit: callback,
  onGeneration: callback,
  onSettle: callback,
  onError: callback,
}

export const optionsWith = (...effects: Effect[]): OptionName[] =>
  (Object.keys(OPTIONS) as OptionName[]).filter((name) => effects.includes(OPTIONS[name].effect))

/** An option's value, or else its fallback. Like React's own, a flag takes anything truthy. */
export function valueOf<Name extends OptionName>(
  options: BoardOptions,
  name: Name,
): Required<BoardOptions>[Name] {
  const option: Option<unknown> = OPTIONS[name]
  return (option === flag ? Boolean(options[name]) : (options[name] ?? option.fallback)) as never
}

/** Returns the values, or throws if one is bad. */
export function checked<Values extends BoardOptions>(values: Values): Values {
  for (const [name, value] of Object.entries(values)) {
    const option: Option<unknown> = OPTIONS[name as OptionName]
    option.check?.(name, value)
  }
  return values
}

export function checkOption(options: BoardOptions, name: OptionName): void {
  const value = valueOf(options, name)
  if (value !== undefined) checked({ [name]: value })
}
