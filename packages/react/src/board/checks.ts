import { LifeError } from '@engine/errors'
import { checkChoice, checkInteger, checkPosition } from '@engine/limits'
import type { Rect } from '@engine/topology/rect'
import { resolveTuning } from '@engine/steppers/tuning'
import { DEFAULT_CELL_SIZE, DEFAULT_SPEED, type BoardOptions } from './options'
import type { BoardState } from './state'

export function checkPositive(name: string, value: number, { orInfinite = false } = {}): void {
  if (typeof value === 'number' && value > 0 && (orInfinite || value < Infinity)) return
  throw new LifeError('bad-argument', `${name} must be a number above 0, not ${value}.`)
}

const oneOf =
  (...choices: unknown[]) =>
  (name: string, value: unknown): void =>
    checkChoice(name, value, choices)

/** The settings that go straight into the state, each with its check. */
const SETTINGS = {
  speed: (name: string, value: unknown) =>
    checkPositive(name, value as number, { orInfinite: true }),
  stopWhen: oneOf('never', 'still', 'periodic'),
  colorMode: oneOf('mono', 'age', 'change'),
  palette: oneOf('default', 'colorblind'),
  tool: oneOf('draw', 'erase', 'select', 'pan'),
  readOnly: oneOf(true, false),
  following: oneOf(true, false),
}

export type Settings = Partial<Pick<BoardState, keyof typeof SETTINGS>>

export function checked(settings: Settings): Settings {
  for (const [name, value] of Object.entries(settings))
    SETTINGS[name as keyof Settings](name, value)
  return settings
}

export function checkRegion({ x, y, width, height }: Rect): Rect {
  checkPosition(x, y)
  checkInteger("A region's width", width, 1)
  checkInteger("A region's height", height, 1)
  return { x, y, width, height }
}

/** The settings that the options ask for, defaults included. */
export const settingsOf = (options: BoardOptions): Required<Omit<Settings, 'tool'>> => ({
  speed: options.speed ?? options.defaultSpeed ?? DEFAULT_SPEED,
  stopWhen: options.stopWhen ?? 'never',
  colorMode: options.colorMode ?? 'mono',
  palette: options.palette ?? 'default',
  readOnly: Boolean(options.readOnly),
  following: Boolean(options.following),
})

export function checkOptions(options: BoardOptions): void {
  checked(settingsOf(options))
  checkPositive('cellSize', options.cellSize ?? DEFAULT_CELL_SIZE)
  resolveTuning(options)
  if (options.defaultView) checkRegion(options.defaultView)
  if (options.history && options.history !== true)
    checkInteger("history's memoryLimit", options.history.memoryLimit, 0)
}
