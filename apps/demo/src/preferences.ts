import type { Board, StopWhen } from 'lifeboard'
import { create } from 'zustand'
import { LOOK_NAMES, type LookName } from './looks'

export type View = 'canvas' | 'checkboxes'

interface Preferences {
  theme: 'system' | 'light' | 'dark'
  colorblind: boolean
  look: LookName
  welcomed: boolean
  neighbourCounts: boolean
  objectNames: boolean
  view: View
  stopWhen: StopWhen
  /** Generations a second. JSON has no Infinity. */
  speed: number | 'max'
}

const KEY = 'lifeboard.preferences.1'
const USUAL_SPEED = 20

/** The first choice is the default. */
const oneOf = <const Choice>(stored: unknown, ...choices: Choice[]): Choice =>
  choices.find((choice) => choice === stored) ?? choices[0]

function read(): Preferences {
  let stored: Partial<Preferences> = {}
  try {
    stored = JSON.parse(localStorage.getItem(KEY) ?? '{}') ?? {}
  } catch {
    // Blocked or damaged storage leaves the defaults.
  }
  const { speed } = stored
  return {
    theme: oneOf(stored.theme, 'system', 'light', 'dark'),
    colorblind: stored.colorblind === true,
    look: oneOf(stored.look, ...LOOK_NAMES),
    welcomed: stored.welcomed === true,
    neighbourCounts: stored.neighbourCounts === true,
    objectNames: stored.objectNames === true,
    view: oneOf(stored.view, 'canvas', 'checkboxes'),
    stopWhen: oneOf(stored.stopWhen, 'still', 'periodic', 'never'),
    speed: typeof speed === 'number' && speed > 0 ? speed : speed === 'max' ? speed : USUAL_SPEED,
  }
}

/** Choices that belong to the user, and not to any board. */
export const usePreferences = create(read)

/** Whether the board is on the canvas. Checkboxes have no camera, colours or selection. */
export const useIsCanvas = (): boolean => usePreferences(({ view }) => view === 'canvas')

export function prefer(changes: Partial<Preferences>): void {
  usePreferences.setState(changes)
  try {
    // Another tab may have stored other choices since this one read them.
    localStorage.setItem(KEY, JSON.stringify({ ...read(), ...changes }))
  } catch {
    // The choice still holds for this visit.
  }
}

export const preferSpeed: Board['setSpeed'] = (speed) =>
  prefer({ speed: speed === Infinity ? 'max' : speed })
